import { expect, test } from "../support/fixtures.ts";
import { Game } from "../support/game.ts";
import { Games, randomGame } from "../support/games.ts";
import { play, START } from "../support/rules.ts";
import { saveOf } from "../support/saves.ts";
import { report } from "./figures.ts";
import { moveRatio, reportTimes, type Time, timeUntil } from "./timing.ts";

const SIZE = 10_000;
const RUNS = 5;

/** A backup, since a file of this many games would be a collection. */
function backup(): Buffer {
  const stock = Array.from({ length: 200 }, (_, seed) => randomGame(seed).replaceAll(" ", ""));
  const games = Array.from({ length: SIZE }, (_, number) => {
    const labels = { dark: `Player ${number}`, light: "Bo" };
    const game = { moves: stock[number % stock.length], dealt: 0, labels };
    const id = number.toString(16).padEnd(8, "f") + number.toString(16).padStart(8, "0");
    return { body: { imported: { id, time: 1, number, game } }, changed: 1 };
  });
  return Buffer.from(JSON.stringify({ ...JSON.parse(saveOf({})), games }));
}

test("library", async ({ browser, game, games, page }) => {
  await games.open({ mode: "two_players" });
  await games.importFile(backup(), "Import backup");
  await expect(games.outcome).toContainText("It added 10,000 games", { timeout: 120_000 });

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

  report(
    "A live move with 10,000 games, beside none",
    await moveRatio(games, empty),
    "×",
    "about 1",
  );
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
  await page.reload();
  await expect(page.locator(".deck")).toContainText(/5,\d{3} positions are due/);
  const empty = new Games(new Game(await browser.newPage({ serviceWorkers: "block" }), game.url));
  await empty.open({ mode: "two_players" });

  report(
    "A live move with over 5,000 cards, beside none",
    await moveRatio(games, empty),
    "×",
    "about 1",
  );
});
