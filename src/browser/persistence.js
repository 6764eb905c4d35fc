// Asking the browser not to erase the site's data. Some decide for themselves, more kindly the more
// the site is used, and some put the question to the player.

/** Holds the time before which not to ask again. It is there once anything has been worth keeping. */
const KEY = "reversi.persistence";
/** A slower answer was a person's. */
const AT_ONCE_MS = 1000;
const PAUSE_MS = 30 * 24 * 60 * 60 * 1000;

let hasAsked = false;
let onRefused = () => {};

/**
 * @param {() => void} listener
 * @returns {void}
 */
export function watch(listener) {
  onRefused = listener;
  if (recall() !== null) ask();
}

/** @returns {Promise<void>} */
export async function ask() {
  if (hasAsked) return;
  hasAsked = true;
  // Over plain HTTP there is nobody to ask.
  if (!(await request().catch(() => false))) onRefused();
}

/** @returns {Promise<boolean>} */
async function request() {
  if (await navigator.storage.persisted()) return true;
  const asked = Date.now();
  if (asked < Number(recall())) return false;
  // A question to the player may never be answered.
  recall(asked + PAUSE_MS);
  const isGranted = await navigator.storage.persist();
  if (Date.now() - asked < AT_ONCE_MS) recall(0);
  return isGranted;
}

/**
 * @param {number} [time] To store first.
 * @returns {string | null}
 */
function recall(time) {
  try {
    if (time !== undefined) localStorage.setItem(KEY, `${time}`);
    return localStorage.getItem(KEY);
  } catch {
    return null;
  }
}
