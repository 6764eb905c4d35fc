// The catalogue of the page's language, for boot.js and the app. The build bundles Fluent into this.

import { FluentBundle, FluentResource } from "@fluent/bundle";

/**
 * A `Message` of crates/messages, as JSON.
 * @typedef {{ id: string, variables: [string, Value][] }} Message
 * @typedef {{ Number: number } | { Text: string } | { Message: Message }} Value
 */

let catalogue = new FluentBundle([]);
/** The parts of a catalogue that the page has needed so far. */
const parts = ["first"];

/** The files that arrived wrong, which the browser may have cached so. */
const failed = new Set();

/**
 * A file of text from this release's folder.
 * @param {string} name
 * @returns {Promise<string>}
 */
export async function fetchText(name) {
  const cache = failed.has(name) ? "reload" : "default";
  const response = await fetch(new URL(name, import.meta.url), { cache });
  const text = await response.text();
  // Hosts and hotel networks answer for a missing file with a page, and call that a success.
  if (response.ok && /^\s*[^\s<]/.test(text)) return text;
  failed.add(name);
  throw new Error(`${name} gave ${response.status}, and not its text`);
}

/**
 * @param {string} language
 * @param {string} part
 * @returns {Promise<FluentResource>}
 */
async function download(language, part) {
  return new FluentResource(await fetchText(`messages-${language}-${part}.txt`));
}

/**
 * @param {string} language
 * @returns {Promise<void>}
 */
export async function load(language) {
  const loaded = new FluentBundle(language, { useIsolating: false });
  // A part that comes to be needed meanwhile joins the list, and so is waited for too.
  for (const part of parts) loaded.addResource(await download(language, part));
  catalogue = loaded;
  // The browser loads a language's numbers and plurals on first use. Doing that now, while the app
  // downloads, takes a quarter off the time from its arrival to the board.
  new Intl.NumberFormat(language).format(1);
  new Intl.PluralRules(language).select(1);
}

/**
 * @param {string} part
 * @returns {Promise<void>}
 */
export async function loadPart(part) {
  if (!parts.includes(part)) parts.push(part);
  // If the language changes meanwhile, this is no longer the page's catalogue.
  const current = catalogue;
  current.addResource(await download(language(), part));
}

/** @returns {string} */
export function language() {
  return catalogue.locales[0] ?? document.documentElement.lang;
}

/**
 * @param {string} id
 * @param {Record<string, string | number>} [variables]
 * @returns {string}
 */
export function format(id, variables) {
  const pattern = catalogue.getMessage(id)?.value;
  if (!pattern) throw new Error(`the catalogue has no ${id}`);
  return catalogue.formatPattern(pattern, variables);
}

/**
 * @param {string} json
 * @returns {string}
 */
export function word(json) {
  return formatMessage(JSON.parse(json));
}

/**
 * @param {Message} message
 * @returns {string}
 */
function formatMessage({ id, variables }) {
  /** @type {(value: Value) => string | number} */
  const plain = (it) =>
    "Message" in it ? formatMessage(it.Message) : "Text" in it ? it.Text : it.Number;
  return format(id, Object.fromEntries(variables.map(([name, value]) => [name, plain(value)])));
}
