// What the later screens need besides their code.

import { loadLaterPart } from "./catalogue.js";

const sheet = new CSSStyleSheet();

/**
 * @param {string} folder
 * @returns {Promise<unknown>}
 */
export function loadWordsAndStyle(folder) {
  return Promise.all([loadLaterPart(), loadStyle(`${folder}/later.css`)]);
}

/**
 * @param {string} path
 * @returns {Promise<void>}
 */
async function loadStyle(path) {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`${path} gave ${response.status}`);
  sheet.replaceSync(await response.text());
  document.adoptedStyleSheets = [sheet];
}

/**
 * Fetches the code of png.js only when it is needed.
 * @param {string} folder
 * @param {string} svg
 * @returns {Promise<Blob>}
 */
export async function pngOf(folder, svg) {
  return (await import(new URL(`${folder}/png.js`, document.baseURI).href)).pngOf(svg);
}
