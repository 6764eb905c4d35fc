// Inlined in index.html: starts the app, or says why it cannot.

/**
 * @param {string} message
 * @returns {void}
 */
function explain(message) {
  const banner = document.getElementById("failure");
  const loading = document.getElementById("loading");
  if (!banner?.firstElementChild) return;
  banner.firstElementChild.textContent = message;
  banner.hidden = false;
  if (loading) loading.textContent = "The game could not start";
}

document.querySelector("#failure button")?.addEventListener("click", () => location.reload());

if (typeof WebAssembly === "object") {
  addEventListener("error", (event) => {
    if (event.error instanceof WebAssembly.RuntimeError) {
      explain("Something went wrong. Reload the page to go on from your last saved move.");
    }
  });
  import(`./${document.documentElement.dataset.app}/reversi.js`)
    .then((app) => app.default())
    .catch((error) => {
      explain("Part of the game failed to load. Check your connection, then reload the page.");
      console.error(error);
    });
} else {
  explain("This game needs WebAssembly, which this browser lacks or has turned off.");
}
