// Inlined in the head of index.html, so that nothing is drawn in the wrong colours first.
{
  const { dataset } = document.documentElement;
  const device = matchMedia("(prefers-color-scheme: dark)");
  const follow = () => {
    dataset.prefers = device.matches ? "dark" : "light";
    for (const name of ["theme", "felt", "pace"]) {
      try {
        dataset[name] = JSON.parse(localStorage[`reversi.${name}`]);
      } catch {
        // Nothing was chosen, or storage is blocked.
      }
    }
  };
  follow();
  device.addEventListener("change", follow);
  addEventListener("storage", follow);
}
