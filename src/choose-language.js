// Inlined in the head of index.html, so that the language is known before anything is drawn.
{
  const page = document.documentElement;
  const known = page.dataset.languages?.split(" ") ?? [];
  const wanted = navigator.languages.map((tag) => tag.toLowerCase().split("-")[0]);
  try {
    wanted.unshift(JSON.parse(localStorage.getItem("reversi.language") ?? "null"));
  } catch {
    // Storage is blocked, which leaves the browser's languages.
  }
  const language = wanted.find((tag) => tag && known.includes(tag));
  if (language && language !== page.lang) {
    page.lang = language;
    // The page's own words are English. They stay out of sight until boot.js has replaced them.
    page.classList.add("untranslated");
    document.title = "";
    document
      .querySelector("[rel=manifest]")
      ?.setAttribute("href", `manifest-${language}.webmanifest`);
  }
}
