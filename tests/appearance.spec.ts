import type { Page } from "@playwright/test";
import { expect, test } from "./support/fixtures.ts";
import { Game } from "./support/game.ts";
import { saveWithRecent } from "./support/games.ts";
import { GAMES } from "./support/saves.ts";

const SCREENS = [
  [320, 568],
  [568, 320],
  [375, 667],
  [667, 375],
  [600, 600],
  [768, 1024],
  [1024, 768],
  [1920, 1080],
] as const;

test("board, score, status and Undo fit every screen without scrolling", async ({ game, page }) => {
  await game.open({ mode: "two_players", moves: GAMES.darkPasses });
  for (const [width, height] of SCREENS) {
    await page.setViewportSize({ width, height });
    for (const part of [game.board, page.locator(".score-bar"), game.status, game.button("Undo")]) {
      await expect(part, `${width}x${height}`).toBeInViewport({ ratio: 0.999 });
    }
    // Each fails if something lies over it.
    for (const name of ["a1", "h1", "h8"]) await game.square(name).hover();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
      width,
    );
  }
});

for (const colorScheme of ["light", "dark"] as const) {
  test(`axe finds nothing in the ${colorScheme} theme`, async ({ game, page }) => {
    await page.emulateMedia({ colorScheme });
    await game.open({ moves: GAMES.wipeout.slice(0, -2) });
    await game.expectAccessible();
    await game.play("c7");
    await page.setViewportSize({ width: 320, height: 568 });
    await game.expectAccessible();
  });
}

test("discs, dots and the ring keep their colours when colours are forced", async ({
  game,
  page,
}) => {
  await game.open({ moves: "f5d6" });
  const colours = () =>
    game.board.evaluate((board) =>
      [...board.querySelectorAll(".square")].map((square) => [
        getComputedStyle(square).backgroundColor,
        getComputedStyle(square, "::before").backgroundColor,
        square.matches("[data-changed='0']") && getComputedStyle(square, "::after").borderColor,
      ]),
    );
  const usual = await colours();
  // No disc, a dark one, a light one and a dot.
  expect(new Set(usual.map(([, disc]) => disc)).size).toBe(4);
  await page.emulateMedia({ forcedColors: "active" });
  expect(await colours()).toEqual(usual);
});

test("flips animate only if the device allows motion", async ({ game, page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await game.open({ mode: "two_players" });
  await game.play("f5");
  const animation = () =>
    game.square("e5").evaluate((square) => getComputedStyle(square, "::before").animationName);
  await expect.poll(animation).toBe("show-dark");
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await animation()).toBe("none");
});

test("with text at 200% no screen scrolls sideways on a 320 px phone", async ({ game, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await game.open({ color: "light", moves: GAMES.wipeout.slice(0, -2) });
  await enlargeText(page, 200);
  const expectToFit = async (screen: string) => {
    await expect(page.locator(screen)).toBeVisible();
    expect(await page.evaluate(() => document.documentElement.scrollWidth), screen).toBe(320);
  };
  await expect(page.getByRole("link", { name: "Help" })).toBeInViewport({ ratio: 0.99 });
  await game.openSheet("record");
  await expectToFit(".record");
  await page.keyboard.press("Escape");
  await game.review();
  await expectToFit(".review");
  await page.locator(".bar .on").click();
  await expectToFit(".review[data-asked]");
  await page.evaluate(() => location.assign("#lesson=corners"));
  await expectToFit(".task");
  await page.getByRole("link", { name: "Games" }).click();
  await expectToFit(".games");
});

for (const [width, height, text] of [
  [533, 300, 100],
  [568, 320, 125],
  [667, 375, 125],
] as const) {
  test(`at ${width}x${height} with text at ${text}% the controls are beside the board`, async ({
    game,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await game.open({ moves: "f5d6" });
    await enlargeText(page, text);
    for (const part of [game.board, game.status, game.button("Undo"), game.button("New game")]) {
      await expect(part).toBeInViewport({ ratio: 0.999 });
    }
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  });
}

test("the board grows to use a 2560x1440 screen", async ({ game, page }) => {
  await page.setViewportSize({ width: 2560, height: 1440 });
  await game.open();
  expect((await game.board.boundingBox())?.height).toBeGreaterThan(1200);
  await expect(game.board).toBeInViewport({ ratio: 0.999 });
});

test("a first visit shows no record, and a touch screen no keys", async ({ browser, site }) => {
  const page = await browser.newPage({ hasTouch: true, isMobile: true, serviceWorkers: "block" });
  const game = new Game(page, site.url);
  await game.open();
  await expect(game.results).toHaveCount(0);
  await expect(page.locator("kbd:visible")).toHaveCount(0);
  await page.close();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true });

  test("a game fills the screen from its first tap to its result", async ({ game, page }) => {
    const layout = async () => ({
      board: await page.locator(".board").boundingBox(),
      height: await page.evaluate(() => document.documentElement.scrollHeight),
      isCut: await page.locator(".panel").evaluate((it) => it.scrollHeight > it.clientHeight),
    });
    await game.hurry();
    await game.open({ level: "Easy" });
    const first = await layout();
    expect(first).toMatchObject({ board: { width: 375 }, height: 667, isCut: false });
    expect((await game.square("a1").boundingBox())?.width).toBeGreaterThanOrEqual(42);

    for (let move = 0; move < 5; move++) await game.legalSquares.first().tap();
    await game.nextTurn();
    await game.button("Moves").tap();
    await expect(page.locator(".played [aria-current]")).toBeInViewport({ ratio: 1 });
    expect(await layout()).toEqual(first);
    while (await game.nextTurn()) await game.legalSquares.first().tap();
    expect(await layout()).toEqual(first);
  });

  test("Games opens on the games, and the masthead holds still", async ({ games, page }) => {
    await games.open(saveWithRecent(20));
    await expect(games.rows.nth(2)).toBeInViewport({ ratio: 1 });
    const links = page.getByRole("navigation", { name: "Site" });
    for (const width of [375, 1280]) {
      await page.setViewportSize({ width, height: 800 });
      const place = await links.boundingBox();
      for (const name of ["Play", "Learn", "Help", "Games"]) {
        await links.getByRole("link", { name }).tap();
        await expect(links.getByRole("link", { name })).toHaveAttribute("aria-current");
        expect(await links.boundingBox()).toEqual(place);
      }
    }
  });
});

test("the settings change the look and the pace, and last", async ({ game, page }) => {
  const look = () =>
    page.evaluate(() => {
      const style = getComputedStyle(document.documentElement);
      return ["--page", "--felt", "--ms"].map((name) => style.getPropertyValue(name));
    });
  await game.open();
  const usual = await look();
  await game.openSheet("settings");
  for (const name of ["Dark", "Blue", "Quick"]) await game.radio(name).check();
  await game.expectAccessible();
  const chosen = await look();
  expect(chosen.filter((value) => usual.includes(value))).toEqual([]);
  await page.keyboard.press("Escape");
  await expect(game.button("Settings")).toBeFocused();
  await game.reload();
  expect(await look()).toEqual(chosen);
});

function enlargeText(page: Page, percent: number): Promise<void> {
  return page.evaluate(
    (it) => document.documentElement.style.setProperty("font-size", it),
    `${percent}%`,
  );
}
