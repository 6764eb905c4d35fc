// Inlined in index.html: words the still picture, then starts the app or says why it cannot.

const page = document.documentElement;

/**
 * Puts the page's language into the elements that name a message.
 * @returns {Promise<(id: string) => string>} What words a message.
 */
async function translate() {
  const { load, loadPart, format } = await import(`./${page.dataset.app}/catalogue.js`);
  await load(page.lang);
  if (page.classList.contains("untranslated")) {
    document.title = format("site-title");
    /** @type {(selector: string) => void} */
    const word = (selector) => {
      for (const element of document.querySelectorAll(selector)) {
        element.innerHTML = format(element.getAttribute("data-message"));
      }
    };
    // The help's words are fetched only for someone who opens it before the app has started.
    const wordHelp = () =>
      document.querySelector("#help:target") &&
      loadPart("help").then(() => word("#help [data-message]"));
    word("[data-message]:not(#help *)");
    for (const part of document.querySelectorAll("#help [data-message]")) part.replaceChildren();
    addEventListener("hashchange", wordHelp);
    await wordHelp();
    page.classList.remove("untranslated");
  }
  return format;
}

/** @param {string} [text] In place of the banner's own, that the game failed to load. */
function showFailure(text) {
  const banner = document.getElementById("failure");
  if (text) banner?.firstElementChild?.replaceChildren(text);
  banner?.removeAttribute("hidden");
  document.getElementById("loading")?.replaceChildren();
  page.classList.remove("untranslated");
}

/** @returns {Promise<void>} */
async function start() {
  const format = await translate();
  if (typeof WebAssembly !== "object") return showFailure(format("failure-no-wasm"));
  addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError) showFailure(format("failure-crash"));
  });
  const app = await import(`./${page.dataset.app}/reversi.js`);
  await app.default();
}

document.querySelector("#failure button")?.addEventListener("click", () => location.reload());
start().catch((error) => {
  showFailure();
  console.error(error);
});
