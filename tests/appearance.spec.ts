import type { Page } from "@playwright/test";
import { expect, test } from "./support/fixtures.ts";
import { Game } from "./support/game.ts";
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
  await expectToFit(".record");
  await expect(page.getByRole("link", { name: "Help" })).toBeInViewport({ ratio: 0.99 });
  await game.review();
  await expectToFit(".review");
  await game.button("Retry my mistakes").click();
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

function enlargeText(page: Page, percent: number): Promise<void> {
  return page.evaluate(
    (it) => document.documentElement.style.setProperty("font-size", it),
    `${percent}%`,
  );
}
