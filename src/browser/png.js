// Paints one of our pictures on a canvas. The security policy lets no image be loaded from a blob
// or from data, so the picture's paths and lines of text are handed to the canvas one by one.

/** Pixels of the PNG to one of the SVG. */
const SCALE = 2;

/**
 * @param {string} text An SVG document that draws only `path` and `text` elements.
 * @returns {Promise<Blob>}
 */
export function pngOf(text) {
  const svg = new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
  const canvas = document.createElement("canvas");
  canvas.width = SCALE * Number(svg.getAttribute("width"));
  canvas.height = SCALE * Number(svg.getAttribute("height"));
  const context = canvas.getContext("2d");
  if (!context) throw new Error("the browser gave no canvas");
  context.scale(SCALE, SCALE);

  for (const element of svg.querySelectorAll("path, text")) {
    const get = (/** @type {string} */ name) => element.getAttribute(name) ?? "";
    context.fillStyle = get("fill");
    if (element.localName === "path") {
      context.fill(new Path2D(get("d")));
    } else {
      const anchor = get("text-anchor");
      context.font = `${get("font-weight")} ${get("font-size")}px ${svg.getAttribute("font-family")}`;
      context.textAlign = anchor === "middle" ? "center" : anchor === "end" ? "end" : "start";
      context.fillText(element.textContent ?? "", Number(get("x")), Number(get("y")));
    }
  }
  return new Promise((resolve, reject) => canvas.toBlob((png) => (png ? resolve(png) : reject())));
}
