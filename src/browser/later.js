// What the later screens need besides their code.

import { fetchText, loadPart } from "./catalogue.js";

const sheets = { later: new CSSStyleSheet(), learn: new CSSStyleSheet() };
/** @type {Record<string, string>} */
const texts = {};

/**
 * @param {boolean} isLearn Whether to fetch Learn's own files too.
 * @returns {Promise<unknown>}
 */
export function loadFiles(isLearn) {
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
  const own = isLearn ? [wordsAndStyle("learn"), ["puzzles.tsv", "themes.tsv"].map(download)] : [];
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
 * Fetches the code of png.js only when it is needed.
 * @param {string} folder
 * @param {string} svg
 * @returns {Promise<Blob>}
 */
export async function pngOf(folder, svg) {
  return (await import(new URL(`${folder}/png.js`, document.baseURI).href)).pngOf(svg);
}
