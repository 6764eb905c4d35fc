// Asking before the page is left with something unsaved.

/**
 * @param {boolean} isAtRisk
 * @returns {void}
 */
export function guard(isAtRisk) {
  window.onbeforeunload = isAtRisk ? () => true : null;
}

/**
 * @param {string} question
 * @returns {boolean}
 */
export function mayReload(question) {
  if (window.onbeforeunload && !confirm(question)) return false;
  guard(false);
  return true;
}
