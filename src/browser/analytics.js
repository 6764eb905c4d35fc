// Google's tag. This is JavaScript because its queue takes `arguments` objects and nothing else.

/** @type {unknown[]} */
const dataLayer = [];
let counting = false;
let loaded = false;

/** @type {(...command: unknown[]) => void} */
const gtag = function () {
  // biome-ignore lint/complexity/noArguments: the tag ignores arrays
  dataLayer.push(arguments);
};

/**
 * @param {string} id
 * @param {boolean} on
 * @returns {void}
 */
export function setCounting(id, on) {
  // The tag's own cookie says that the other is this site's doing too.
  if (!on && (counting || document.cookie.includes(cookieOf(id)))) removeCookies(id);
  counting = on;
  Object.assign(window, { [`ga-disable-${id}`]: !on });
  if (!on || loaded) return;
  loaded = true;

  Object.assign(window, { dataLayer });
  gtag("js", new Date());
  gtag("config", id, {
    // The real address may hold a shared game, and the real title a result.
    page_location: location.origin + location.pathname,
    page_title: "Reversi",
    // By default they are set on the parent domain, where every other site under it gets them.
    cookie_domain: "none",
    allow_google_signals: false,
    allow_ad_personalization_signals: false,
  });
  const script = document.createElement("script");
  script.src = `https://www.googletagmanager.com/gtag/js?id=${id}`;
  document.head.append(script);
}

/** @type {(id: string) => string} */
const cookieOf = (id) => id.replace("G-", "_ga_");

/**
 * From the host, and from the domains above it, where earlier releases had them set.
 * @param {string} id
 * @returns {void}
 */
function removeCookies(id) {
  const labels = location.hostname.split(".");
  const domains = ["", ...labels.map((_, at) => `;domain=${labels.slice(at).join(".")}`)];
  for (const name of ["_ga", cookieOf(id)]) {
    // biome-ignore lint/suspicious/noDocumentCookie: the oldest browsers have no Cookie Store
    for (const domain of domains) document.cookie = `${name}=;max-age=0;path=/${domain}`;
  }
}

/**
 * @param {string} event
 * @returns {void}
 */
export function count(event) {
  if (counting) gtag("event", event);
}
