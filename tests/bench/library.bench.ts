import type { Browser, Page } from "@playwright/test";
import { expect, test } from "../support/fixtures.ts";
import { Game } from "../support/game.ts";
import { Games, pgnOf, randomGame } from "../support/games.ts";
import { play, START, squaresOf } from "../support/rules.ts";
import { GAMES } from "../support/saves.ts";
import { percentile, report } from "./figures.ts";

const SIZE = 10_000;
const RUNS = 5;

/** The processor time that all of Chromium's processes have had, in milliseconds. */
async function processorTime(browser: Browser): Promise<number> {
  const devtools = await browser.newBrowserCDPSession();
  const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
  await devtools.detach();
  return 1000 * processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
}

interface Time {
  clock: number;
  processor: number;
}

/** From `act` until the frame after the list, or another part of the page, shows `text`. */
async function timeUntil(
  browser: Browser,
  page: Page,
  act: string,
  text: string,
  part = ".library",
): Promise<Time> {
  const before = await processorTime(browser);
  const clock = await page.evaluate<number>(`new Promise((done) => {
    const start = performance.now();
    new MutationObserver((_, observer) => {
      if (!document.querySelector("${part}")?.textContent.includes("${text}")) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)));
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
    ${act};
  })`);
  return { clock, processor: (await processorTime(browser)) - before };
}

function reportTimes(name: string, times: Time[], target = ""): void {
  const median = (part: keyof Time) =>
    percentile(
      times.map((time) => time[part]),
      0.5,
    );
  report(`${name}, median`, median("clock"), "ms", target);
  report(`${name}, processor time`, median("processor"), "ms");
}

/** The time that each move of a game takes in script, with the library loaded. */
async function timeMoves({ game, library }: Games): Promise<number[]> {
  await game.page.evaluate(() => location.assign("#games"));
  await expect(library).not.toContainText("Loading");
  await game.page.evaluate(() => location.assign("#play"));
  await game.button("New game").click();
  return game.page.evaluate(async (squares) => {
    const times = [];
    for (const square of squares) {
      await new Promise(requestAnimationFrame);
      const start = performance.now();
      document.querySelector<HTMLElement>(`[data-square=${square}]`)?.click();
      await new Promise<void>((drawn) => queueMicrotask(() => queueMicrotask(drawn)));
      times.push(performance.now() - start);
    }
    return times;
  }, squaresOf(GAMES.draw));
}

/** The time that each step back through a reviewed game takes in script, the explorer's included. */
async function timeSteps({ game }: Games, moves: string): Promise<number[]> {
  await game.page.evaluate((href) => location.assign(href), `#game=${moves}&at=60`);
  await expect(game.page.locator(".bar .back")).toBeVisible();
  await game.page.waitForTimeout(1500);
  return game.page.evaluate(async (steps) => {
    const times = [];
    for (let step = 0; step < steps; step++) {
      await new Promise(requestAnimationFrame);
      const start = performance.now();
      document.querySelector<HTMLElement>(".bar .back")?.click();
      // Each part of the page is drawn in a microtask of its own.
      for (let turn = 0; turn < 20; turn++) await Promise.resolve();
      times.push(performance.now() - start);
    }
    return times;
  }, moves.length / 2);
}

test("library", async ({ browser, game, games, page }) => {
  const stock = Array.from({ length: 200 }, (_, seed) => randomGame(seed));
  await games.open({ mode: "two_players" });
  await games.importFile(pgnOf(SIZE, (number) => stock[number % stock.length] ?? ""));
  await game.button("Keep all 10,000").click();
  await expect(games.outcome).toContainText("10,000 games are now", { timeout: 120_000 });

  const empty = new Games(new Game(await browser.newPage({ serviceWorkers: "block" }), game.url));
  await empty.open({ mode: "two_players" });

  const [lists, emptyLists, searches]: [Time[], Time[], Time[]] = [[], [], []];
  const timeList = async ({ game }: Games, text: string) => {
    await game.open();
    // The engine starts just after the page does.
    await game.page.waitForTimeout(1500);
    return timeUntil(browser, game.page, `location.hash = "#games"`, text);
  };
  for (let run = 0; run < RUNS; run++) {
    emptyLists.push(await timeList(empty, "is kept here"));
    lists.push(await timeList(games, "10,000 games"));
    const search = `Object.assign(document.querySelector(".library [type=search]"), {
      value: "bo player 999${run}" }).dispatchEvent(new Event("input", { bubbles: true }))`;
    searches.push(await timeUntil(browser, page, search, "Found 1 of"));
  }
  reportTimes("The list of 10,000 games", lists, "at most 500");
  reportTimes("The list of none", emptyLists);
  reportTimes("A search of 10,000 games", searches, "at most 300");

  for (const { game } of [games, empty]) {
    await game.page.evaluate(() => location.assign("#game=f5"));
    await game.page.getByText("Study tools").click();
    await game.page.waitForTimeout(500);
  }
  const [firsts, reviews]: [Time[], Time[]] = [[], []];
  const timeReview = async ({ game }: Games, part: string) => {
    await game.page.goto("about:blank");
    await game.open();
    // The review's code is fetched and compiled, and nothing of the library is read.
    await game.page.evaluate(() => location.assign("#setup"));
    await game.page.waitForTimeout(1500);
    return timeUntil(browser, game.page, `location.hash = "#game=f5d6&at=2"`, "", part);
  };
  for (let run = 0; run < RUNS; run++) {
    reviews.push(await timeReview(empty, ".bar .back"));
    firsts.push(await timeReview(games, ".explorer li"));
  }
  reportTimes("From opening a review to the explorer's first answer", firsts, "at most 200");
  reportTimes("From opening a review to its board, with no games", reviews);
  const moves = stock[0]?.replaceAll(" ", "") ?? "";
  const steps = await timeSteps(games, moves);
  await expect(page.locator(".explorer li")).not.toHaveCount(0);
  report("A step of a review with 10,000 games, median", percentile(steps, 0.5), "ms");
  report("The slowest", Math.max(...steps), "ms", "at most 200");
  report("A step with none, median", percentile(await timeSteps(empty, moves), 0.5), "ms");

  const [withGames, withNone]: [number[], number[]] = [[], []];
  for (let run = 0; run < 3; run++) {
    withGames.push(...(await timeMoves(games)));
    withNone.push(...(await timeMoves(empty)));
  }
  const [full, none] = [percentile(withGames, 0.5), percentile(withNone, 0.5)];
  report("A live move with 10,000 games, median", full, "ms");
  report("A live move with none, median", none, "ms");
  report("Their ratio", full / none, "", "about 1");
});

test("deck", async ({ browser, game, games, page }) => {
  const cards = Array.from({ length: 100 }, (_, seed) => randomGame(seed)).flatMap((moves) => {
    let position = START;
    return moves.split(" ").map((mistake) => {
      const card = { position, mistake, streak: 0, due: 0 };
      position = play(position, mistake);
      return [1, { card }];
    });
  });
  await games.open({ mode: "two_players" });
  const progress = JSON.stringify({ version: 2, entries: cards });
  await page.evaluate((text) => localStorage.setItem("reversi.progress", text), progress);
  await page.evaluate(() => location.assign("#practice"));
  await expect(page.locator(".deck")).toContainText(/5,\d{3} positions are due/);
  const empty = new Games(new Game(await browser.newPage({ serviceWorkers: "block" }), game.url));
  await empty.open({ mode: "two_players" });

  const [withCards, withNone]: [number[], number[]] = [[], []];
  for (let run = 0; run < 3; run++) {
    withCards.push(...(await timeMoves(games)));
    withNone.push(...(await timeMoves(empty)));
  }
  const ratio = percentile(withCards, 0.5) / percentile(withNone, 0.5);
  report("A live move with over 5,000 cards, beside one with none", ratio, "", "about 1");
});
