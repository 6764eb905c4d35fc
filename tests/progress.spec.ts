import type { Page } from "@playwright/test";
import { expect, test } from "./support/fixtures.ts";
import { Game } from "./support/game.ts";
import { Games } from "./support/games.ts";
import { ENDING } from "./support/review.ts";
import { GAMES } from "./support/saves.ts";

const KEY = "reversi.progress";

/** The stored text of this many first tries, two in three of them solved. */
function puzzles(count: number): string {
  const entries = Array.from({ length: count }, (_, at) => [
    at,
    { puzzle: { id: `${at}`, difficulty: 800 + at, solved: at % 3 !== 2 } },
  ]);
  return JSON.stringify({ version: 1, entries });
}

async function store(page: Page, text: string): Promise<void> {
  await page.evaluate((entry) => localStorage.setItem(entry.KEY, entry.text), { KEY, text });
}

async function visit(page: Page, fragment: string): Promise<void> {
  await page.evaluate((it) => location.assign(it), fragment);
}

test("a shared game counts once a side is chosen, which is remembered", async ({
  game,
  page,
  review,
}) => {
  const dark = page.getByRole("radio", { name: "Dark" }).first();
  await review.open(ENDING);
  await review.finished();
  await dark.check();
  await page.reload();
  await expect(dark).toBeChecked();

  await visit(page, "#progress");
  await expect(page.locator(".progress")).toContainText("In your 1 reviewed game, you lost 3.0");
  await expect(page.getByRole("row", { name: "Ending 3.0 2.7" })).toBeVisible();
  await expect(page.locator(".progress")).toContainText("It takes 3 reviewed games");
  await expect(page.getByRole("heading", { name: "What to work on" })).toBeHidden();
  await game.expectAccessible();
});

test("three games show a habit and the weakest phase, and choose the next step", async ({
  game,
  page,
}) => {
  const phases = [
    [30, 10],
    [80, 10],
    [40, 10],
  ];
  const dark = { loss: 50, mistakes: { parity: 2 }, phases };
  const entries = ["a1", "a2", "a3"].flatMap((id, at) => [
    [at, { figures: [id, { given: 0, dark, light: null }] }],
    [at, { side: [id, "dark"] }],
  ]);
  await game.open();
  await store(page, JSON.stringify({ version: 2, entries }));
  await visit(page, "#progress");
  await expect(page.getByRole("row", { name: "Midgame 8.0 3.5" })).toBeVisible();
  await expect(page.locator(".progress")).toContainText("furthest behind Medium in the midgame");
  const link = (name: string) => page.getByRole("link", { name });
  await expect(link("Puzzles: Playing last")).toHaveAttribute("href", "#theme=parity");
  await expect(link("Lesson: Playing last")).toHaveAttribute("href", "#lesson=parity");
  await game.expectAccessible();

  await link("Back to Learn").click();
  await expect(page.getByRole("region", { name: "Your next step" })).toContainText(
    "This cost you in 3 of your last 3 reviewed games.",
  );
  await expect(link("Take the lesson")).toHaveAttribute("href", "#lesson=parity");
});

test("a game is reviewed in the background but not during play, and goes when deleted", async ({
  game,
  games,
  page,
  review,
}) => {
  test.slow();
  const view = page.locator(".progress");
  await game.open({ moves: GAMES.wipeout.slice(0, -2) });
  await game.square("c7").click();
  await visit(page, "#progress");
  await expect(view).toContainText("1 of your games is not reviewed yet.");
  const idle = page.workers().length;

  await game.button("Review it").click();
  await expect.poll(() => page.workers().length).toBeGreaterThan(idle);
  await visit(page, "#play");
  await expect.poll(() => page.workers().length).toBeLessThanOrEqual(1);
  await visit(page, "#progress");
  await expect(view).toContainText("In your 1 reviewed game", { timeout: 150_000 });
  await expect(game.button("Stop")).toBeHidden();

  await games.visit();
  await games.rows.getByRole("link").first().click();
  await review.finished();
  await games.visit();
  await (await games.edit("13")).getByRole("button", { name: "Delete" }).click();
  await visit(page, "#progress");
  await expect(view.getByRole("link", { name: "Play a game" })).toBeVisible();
  await games.visit();
  await game.button("Undo").click();
  await visit(page, "#progress");
  await expect(view).toContainText("In your 1 reviewed game");

  await games.visit();
  await (await games.edit("13")).getByRole("button", { name: "Delete" }).click();
  await page.getByText("Recently deleted").click();
  await page.getByRole("button", { name: "Erase: " }).click();
  await game.readWhatAppeared();
  await game.button("Erase").click();
  await expect.poll(() => page.evaluate((it) => localStorage[it], KEY)).not.toContain("loss");
});

test("a backup carries the progress to a browser that has never opened Learn", async ({
  browser,
  game,
  games,
  page,
}) => {
  await games.open();
  await store(page, puzzles(1000));
  const backup = await games.backUp();

  const other = await browser.newPage({ serviceWorkers: "block" });
  const there = new Games(new Game(other, game.url));
  await there.open();
  await there.importFile(backup.contents, "Import backup");
  await expect(there.outcome).toHaveText(
    "Backup imported. Your puzzle rating counts 1,000 more puzzles.",
  );
  await visit(other, "#progress");
  await expect(other.locator(".chart")).toContainText("You solved 667 of 1,000 puzzles");
  await other.close();
});

test("another tab's progress shows at once, and damage is reported and kept", async ({
  context,
  game,
  page,
}) => {
  await page.goto(`${game.url}#progress`);
  await expect(page.locator(".progress")).toContainText("Try a puzzle to get a rating.");
  await expect(page.locator(".chart")).toHaveCount(0);

  const other = await context.newPage();
  await other.goto(`${game.url}icons/icon.svg`);
  const damaged = puzzles(4).replace("803", '"hard"');
  await store(other, damaged);
  await expect(page.locator(".chart")).toContainText("You solved 2 of 3 puzzles");
  await expect(page.getByText("Part of your saved progress in Learn was damaged")).toBeVisible();
  expect(await page.evaluate((it) => localStorage[`${it}.damaged`], KEY)).toContain(damaged);
  await game.expectAccessible();
});
