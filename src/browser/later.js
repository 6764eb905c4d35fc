// What the later screens need besides their code.

import { fetchText, loadPart } from "./catalogue.js";

const sheets = { later: new CSSStyleSheet(), learn: new CSSStyleSheet() };
/** @type {Record<string, string>} */
const texts = {};

/**
 * @param {"later" | "learn" | "help"} part
 * @returns {Promise<unknown>}
 */
export function loadFiles(part) {
  if (part === "help") return loadPart(part);
  /** @type {(name: string) => Promise<string>} */
  const download = async (name) => {
    texts[name] = await fetchText(name);
    return texts[name];
  };
  /** @type {(part: keyof typeof sheets) => Promise<unknown>[]} */
  const wordsAndStyle = (part) => [
    loadPart(part),
    download(`${part}.css`).then((css) => sheets[part].replaceSync(css)),
  ];
  document.adoptedStyleSheets = Object.values(sheets);
  const own =
    part === "learn" ? [wordsAndStyle("learn"), ["puzzles.tsv", "themes.tsv"].map(download)] : [];
  return Promise.all([wordsAndStyle("later"), ...own].flat());
}

/**
 * @param {string} name
 * @returns {string}
 */
export function fetchedText(name) {
  return texts[name] ?? "";
}

/**
 * @param {string} url
 * @param {RequestCache} cache
 * @returns {Promise<Uint8Array>}
 */
export async function fetchBytes(url, cache) {
  return new Uint8Array(await (await fetch(url, { cache })).arrayBuffer());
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
