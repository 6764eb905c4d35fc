import { expect, test } from "./support/fixtures.ts";
import { Game } from "./support/game.ts";
import { download } from "./support/games.ts";
import { GAMES } from "./support/saves.ts";

const MORE = "Pictures, files and more";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

/** Presses a button that copies, and returns what it copied. */
async function copied(game: Game, button: string, message: string): Promise<string> {
  await game.button(button).click();
  await expect(game.page.locator(".share [role=status]")).toContainText(message);
  return game.page.evaluate(() => navigator.clipboard.readText());
}

test("a game is copied as a transcript or a link, and saved as GGF", async ({
  browser,
  game,
  games,
  page,
  review,
}) => {
  const name = "<b>Ann</b> & Bo";
  await review.open(
    `?from=here#game=${GAMES.wipeout}&dark=${encodeURIComponent(name)}&date=2025.03.01&at=9`,
  );
  await review.openMenu();
  expect(await copied(game, "Copy transcript", "Transcript copied")).toBe(GAMES.wipeout);

  const link = await copied(game, "Copy link", "Link copied");
  expect(link.split("#")[0]).toBe(game.url);
  const stranger = new Game(await browser.newPage({ serviceWorkers: "block" }), link);
  await stranger.open();
  await expect(stranger.discs).toHaveCount(13);
  await expect(stranger.page.locator(".players")).toContainText(name);
  await stranger.page.close();

  await page.getByText(MORE).click();
  const file = await download(game, "Save Game as GGF");
  expect(file.name).toBe("reversi-2025-03-01.ggf");
  await games.open();
  await games.importFile(file.contents);
  await expect
    .poll(() => page.url().replace(/&id=[0-9a-f]{16}$/, ""))
    .toBe(link.replace("&at=9", ""));
});

test("where the clipboard is closed, the text is offered to copy by hand", async ({
  game,
  page,
  review,
}) => {
  await page.addInitScript(() =>
    Object.defineProperty(navigator, "clipboard", { value: undefined }),
  );
  await review.open("#game=f5d6&at=2");
  await review.openMenu();
  await game.button("Copy transcript").click();
  const field = page.getByRole("textbox", { name: "Text to copy" });
  await expect(field).toHaveValue("f5d6");
  await expect(field).toBeFocused();
  await game.expectAccessible();
});

test("what is copied is the line and the position on the board", async ({
  game,
  games,
  page,
  review,
}) => {
  await review.open("#game=f5d6c3d3&dark=Ann&at=2");
  await review.openMenu();
  expect(await copied(game, "Copy link", "after move 2")).toBe(
    `${game.url}#game=f5d6c3d3&dark=Ann&at=2`,
  );
  await game.closeSheet();
  await game.play("c5f4");
  await page.keyboard.press("Shift+ArrowLeft");
  await review.openMenu();
  expect(await copied(game, "Copy link", "after move 3")).toBe(`${game.url}#game=f5d6c5f4&at=3`);
  expect(await copied(game, "Copy transcript", "Transcript copied")).toBe("f5d6c5f4");

  await page.getByText(MORE).click();
  await game.expectAccessible();
  for (const [form, variation] of [
    ["PGN", /\(.*c5 f4\)/],
    ["SGF", "(;B[ce];W[fd])"],
  ] as const) {
    const { contents } = await download(game, `Save Game as ${form}`);
    expect(contents.toString()).toMatch(variation);
  }
  const position = await copied(game, "Copy position as text", "Position copied");
  await game.closeSheet();
  await games.visit();
  await games.importText(position);
  await expect(game.discs).toHaveCount(7);
  await expect(game.square("c5")).toHaveAccessibleName(/^c5, dark/);
});

test("a picture's PNG is what the browser makes of its SVG", async ({ game, page, review }) => {
  await review.open(`#game=${GAMES.darkPasses}&dark=%3Cb%3EAnn%20%26%20Bo&date=2025-03-01&at=8`);
  await review.openMenu();
  await page.getByText(MORE).click();
  // The site's own policy would not let these images load.
  const blank = await page.context().newPage();
  for (const [subject, name] of [
    ["Diagram", "reversi-2025-03-01-move-8"],
    ["Scoresheet", "reversi-2025-03-01-scoresheet"],
  ]) {
    const svg = await download(game, `Save ${subject} as SVG`);
    const png = await download(game, `Save ${subject} as PNG`);
    expect([svg.name, png.name]).toEqual([`${name}.svg`, `${name}.png`]);
    expect(svg.contents.toString()).toContain("&lt;b&gt;Ann &amp; Bo");
    const sources = [
      `data:image/svg+xml;base64,${svg.contents.toString("base64")}`,
      `data:image/png;base64,${png.contents.toString("base64")}`,
    ];
    expect(await blank.evaluate(shareThatDiffers, sources)).toBeLessThan(0.002);
  }
});

/** The share of two images' colour values that are far apart, at the size of the last. */
async function shareThatDiffers(sources: string[]): Promise<number> {
  const images = sources.map((src) => Object.assign(new Image(), { src }));
  await Promise.all(images.map((image) => image.decode()));
  const { width, height } = images.at(-1) ?? new Image();
  const [first = [], second = []] = images.map((image) => {
    const context = new OffscreenCanvas(width, height).getContext("2d");
    context?.drawImage(image, 0, 0, width, height);
    return Array.from(context?.getImageData(0, 0, width, height).data ?? []);
  });
  const apart = first.filter((value, at) => Math.abs(value - (second[at] ?? 0)) > 128);
  return apart.length / first.length;
}
