// Loads the engine's wasm and carries messages to and from it. src/protocol.rs defines them.

/**
 * The exports of src/main.rs.
 * @typedef {object} Engine
 * @property {(job: string) => boolean} lacks_weights_for
 * @property {(file: Uint8Array | undefined) => void} load_weights
 * @property {(job: string) => string} run
 */

const WEIGHTS = "../{{weights}}";

/** The smallest module that uses simd128: one function that returns `i8x16.splat(0)`. */
const SIMD_PROBE = Uint8Array.of(
  ...[0, 97, 115, 109, 1, 0, 0, 0],
  ...[1, 5, 1, 96, 0, 1, 123],
  ...[3, 2, 1, 0],
  ...[10, 8, 1, 6, 0, 65, 0, 253, 15, 11],
);

/** @returns {Promise<Engine>} */
async function start() {
  const build = WebAssembly.validate(SIMD_PROBE) ? "engine-simd" : "engine-portable";
  const wasm = fetch(`${build}_bg.wasm`);
  importScripts(`${build}.js`);
  await wasm_bindgen({ module_or_path: wasm });
  return wasm_bindgen.Engine.start();
}

/**
 * @param {RequestCache} cache
 * @returns {Promise<Uint8Array | undefined>}
 */
async function downloadWeights(cache) {
  try {
    const response = await fetch(WEIGHTS, { cache });
    if (!response.ok || !response.body) return undefined;
    const reader = response.body.getReader();
    const chunks = [];
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      chunks.push(chunk.value);
      postMessage(JSON.stringify("downloading"));
    }
    return new Uint8Array(await new Blob(chunks).arrayBuffer());
  } catch {
    return undefined;
  }
}

/**
 * @param {Engine} engine
 * @param {string} job
 * @returns {Promise<void>}
 */
async function run(engine, job) {
  // The second try goes past the browser's cache, which may be what holds a bad copy.
  for (const cache of /** @type {const} */ (["default", "reload"])) {
    if (!engine.lacks_weights_for(job)) break;
    const file = await downloadWeights(cache);
    const arrived = performance.now();
    engine.load_weights(file);
    performance.measure("load weights", { start: arrived });
  }
  postMessage(engine.run(job));
}

/**
 * Only an error thrown outside a promise reaches the page's `onerror`.
 * @param {unknown} error
 * @returns {void}
 */
function crash(error) {
  setTimeout(() => {
    throw error;
  });
}

start().then((engine) => {
  onmessage = (event) => run(engine, event.data).catch(crash);
  postMessage(JSON.stringify("ready"));
}, crash);
