// Loads the reader's wasm and carries messages to and from it: first a Blob, then queries.
// The store's import.rs defines the queries and the answers.

/**
 * The exports of src/main.rs.
 * @typedef {object} Reader
 * @property {(input: Uint8Array) => string} read
 * @property {(query: string) => string} list
 */

/** @returns {Promise<Reader>} */
async function loadReader() {
  const wasm = fetch("reader-module_bg.wasm");
  importScripts("reader-module.js");
  await wasm_bindgen({ module_or_path: wasm });
  return wasm_bindgen.Reader.start();
}

const readerLoaded = loadReader();

/**
 * @param {Blob | string} message
 * @returns {Promise<string>}
 */
async function answer(message) {
  const reader = await readerLoaded;
  if (typeof message === "string") return reader.list(message);
  // A folder fails here, and so does a file that has been moved since it was chosen.
  const input = await message.arrayBuffer().catch(() => undefined);
  if (!input) return JSON.stringify({ refused: "the browser cannot open the file" });
  return reader.read(new Uint8Array(input));
}

self.onmessage = (event) => answer(event.data).then((text) => postMessage(text), reportError);
