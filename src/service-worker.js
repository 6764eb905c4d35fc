// Keeps one whole release in one cache, and serves the site from it.
//
// A new release waits until the player takes it or closes the site. Every file but the page has its
// content's hash in its path, so a page of one release can never be handed a file of another.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// The build fills these in. Each line of FILES is a path and its hash.
const RELEASE = "{{app}}";
const FILES = `{{files}}`;

/** Copies of the site under other paths share this origin's caches. */
const PREFIX = `reversi ${worker.registration.scope} `;
const CACHE = PREFIX + RELEASE;
const PAGE = new URL("./", worker.registration.scope);

/**
 * Fails unless every file is this release's own. The browser then tries again on a later visit.
 * @returns {Promise<void>}
 */
async function install() {
  const page = await fetch(PAGE, { cache: "no-cache" });
  // Some hosts add to the HTML they serve, so the page is known by the release it names.
  if (!page.ok || !(await page.clone().text()).includes(RELEASE)) {
    throw new Error("the host's page is of another release");
  }
  const cache = await caches.open(CACHE);
  await Promise.all(
    FILES.split("\n").map(async (line) => {
      const [path = "", integrity = ""] = line.split(" ");
      await cache.put(path, await download(path, integrity));
    }),
  );
  await cache.put(PAGE, page);
}

/**
 * @param {string} path
 * @param {string} integrity
 * @returns {Promise<Response>}
 */
async function download(path, integrity) {
  // The weights are large and seldom change, so an earlier release's copy is worth looking for.
  const kept = path.startsWith("weights-") ? await caches.match(path) : undefined;
  return (
    kept ?? fetch(path, { integrity }).catch(() => fetch(path, { integrity, cache: "reload" }))
  );
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function respond(request) {
  const { pathname } = new URL(request.url);
  const isPage = pathname === PAGE.pathname || pathname === `${PAGE.pathname}index.html`;
  const ours = await caches.match(isPage ? PAGE : request, { cacheName: CACHE, ignoreVary: true });
  // A tab left open on an earlier release still needs that release's worker and weights.
  const earlier = () => (isPage ? undefined : caches.match(request, { ignoreVary: true }));
  return ours ?? (await earlier()) ?? fetch(request);
}

/**
 * Deletes other releases once the only open tab is on this one.
 * @returns {Promise<void>}
 */
async function tidy() {
  const names = await caches.keys();
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  const { installing, waiting } = worker.registration;
  if (installing || waiting || tabs.filter((tab) => tab.url.startsWith(PAGE.href)).length > 1)
    return;
  const stale = names.filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(stale.map((name) => caches.delete(name)));
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(PAGE.href)) event.respondWith(respond(event.request));
});

worker.addEventListener("message", (event) => {
  if (event.data === "take over") {
    event.waitUntil(worker.skipWaiting());
  } else {
    event.source?.postMessage({ release: RELEASE });
    if (event.data.release === RELEASE) event.waitUntil(tidy());
  }
});
