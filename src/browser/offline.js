// Registers the service worker and watches for releases. service-worker.js is the other side.

/** Leaves a slow link to the engine first: the weights are most of the site, and can wait. */
const HEAD_START_MS = 3000;

/** @type {ServiceWorkerRegistration | undefined} */
let registration;

/**
 * @param {string} script
 * @param {string} release
 * @param {() => void} onUpdate
 * @returns {void}
 */
export function register(script, release, onUpdate) {
  setTimeout(() => {
    // Private windows, plain HTTP and sandboxed frames have no service workers. The game plays on.
    watch(script, release, onUpdate).catch(() => {});
  }, HEAD_START_MS);
}

/** @returns {void} */
export function takeUpdate() {
  const waiting = registration?.waiting;
  if (waiting) {
    waiting.addEventListener("statechange", () => location.reload());
    waiting.postMessage("take over");
  } else {
    // Another tab has taken it already.
    location.reload();
  }
}

/**
 * @param {string} script
 * @param {string} release
 * @param {() => void} onUpdate
 * @returns {Promise<void>}
 */
async function watch(script, release, onUpdate) {
  const workers = navigator.serviceWorker;
  const found = await workers.register(script);
  registration = found;

  /** Asks the newest worker which release it holds, once there is no newer one to wait for. */
  const compare = () => {
    if (found.installing) found.installing.addEventListener("statechange", compare, { once: true });
    else (found.waiting ?? found.active)?.postMessage({ release });
  };
  const check = () => found.update().then(compare, compare);

  workers.onmessage = (event) => {
    if (event.data.release !== release) onUpdate();
  };
  found.addEventListener("updatefound", compare);
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) check();
  });
  await check();
}
