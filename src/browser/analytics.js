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
    allow_google_signals: false,
    allow_ad_personalization_signals: false,
  });
  const script = document.createElement("script");
  script.src = `https://www.googletagmanager.com/gtag/js?id=${id}`;
  document.head.append(script);
}

/**
 * @param {string} event
 * @returns {void}
 */
export function count(event) {
  if (counting) gtag("event", event);
}
