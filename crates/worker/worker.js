// Loads the engine's wasm and carries messages to and from it. src/protocol.rs defines them.
//
// The page replaces a worker that has refused a job, so nothing here has to be tried again.

/**
 * The full engine, or nothing if a file is damaged. It fails if one cannot be downloaded.
 * @typedef {Promise<Engine | undefined>} Loading
 */

const WEIGHTS = "../{{weights}}";
const BOOK = "book.bin";

/** The smallest module that uses simd128: one function that returns `i8x16.splat(0)`. */
const SIMD_PROBE = Uint8Array.of(
  ...[0, 97, 115, 109, 1, 0, 0, 0],
  ...[1, 5, 1, 96, 0, 1, 123],
  ...[3, 2, 1, 0],
  ...[10, 8, 1, 6, 0, 65, 0, 253, 15, 11],
);

/** @type {Loading | undefined} */
let withWeights;
/** @type {Loading | undefined} */
let withBook;

/** @returns {Promise<void>} */
async function loadBasic() {
  const wasm = fetch("engine-basic_bg.wasm");
  importScripts("engine-basic.js");
  await basic({ module_or_path: wasm });
}

/** @returns {Loading} */
async function loadFull() {
  const build = WebAssembly.validate(SIMD_PROBE) ? "engine-simd" : "engine-portable";
  const [wasm, weights] = [fetch(`${build}_bg.wasm`), fetchBytes(WEIGHTS, "default")];
  importScripts(`${build}.js`);
  await full({ module_or_path: wasm });
  // The browser's cache may be what holds a bad copy.
  return engineWith(await weights) ?? engineWith(await fetchBytes(WEIGHTS, "reload"));
}

/**
 * @param {Loading} loading
 * @returns {Loading}
 */
async function addBook(loading) {
  const [engine, book] = await Promise.all([loading, fetchBytes(BOOK, "default")]);
  if (!engine || engine.set_book(book)) return engine;
  return engine.set_book(await fetchBytes(BOOK, "reload")) ? engine : undefined;
}

/**
 * @param {Loading} loading
 * @returns {Loading}
 */
function announced(loading) {
  postMessage(JSON.stringify("downloading"));
  return loading.finally(() => postMessage(JSON.stringify("ready")));
}

/**
 * @param {string} path
 * @param {RequestCache} cache
 * @returns {Promise<Uint8Array>}
 */
async function fetchBytes(path, cache) {
  const response = await fetch(path, { cache });
  if (!response.ok || !response.body) throw new Error(`${path}: ${response.status}`);
  const reader = response.body.getReader();
  const chunks = [];
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    chunks.push(chunk.value);
    postMessage(JSON.stringify("downloading"));
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

/**
 * @param {Uint8Array} file
 * @returns {Engine | undefined}
 */
function engineWith(file) {
  const start = performance.now();
  const engine = full.Engine.with_weights(file);
  performance.measure("load weights", { start });
  return engine;
}

/**
 * @param {string} job
 * @returns {Promise<string>}
 */
async function run(job) {
  const { id, request } = JSON.parse(job);
  /** @type {(outcome: object) => string} */
  const done = (outcome) => JSON.stringify({ done: { id, outcome } });
  const move = request?.move;
  const [square, nodes] =
    (move && basic.choose(move.position, move.level, move.seed))?.split(" ") ?? [];
  if (square) return done({ Ok: { move: { square, nodes: +nodes } } });

  withWeights ??= announced(loadFull());
  if (request?.analyse || move?.level === "Master") withBook ??= announced(addBook(withWeights));
  return (withBook ?? withWeights).then(
    (engine) => engine?.run(job) ?? done({ Err: "weights_damaged" }),
    () => done({ Err: "weights_missing" }),
  );
}

// Only a reported error reaches the page's `onerror`. A rejected promise does not.
loadBasic().then(() => {
  self.onmessage = (event) => run(event.data).then((message) => postMessage(message), reportError);
  postMessage(JSON.stringify("ready"));
}, reportError);
