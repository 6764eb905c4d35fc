import { expect, test } from "../support/fixtures.ts";
import { Game } from "../support/game.ts";
import { Games, randomGame } from "../support/games.ts";
import { percentile, report } from "./figures.ts";
import { moveRatio, reportTimes, STEP_BACK, type Time, timeEach, timeUntil } from "./timing.ts";

/** As many as the WTHOR base has. */
const SIZE = 140_000;
const PLAYERS = 4000;
const RUNS = 3;

/** A WTHOR file in which each pair of players has one of `stock`. */
function wthor(stock: string[]): Buffer {
  const file = Buffer.alloc(16 + 68 * SIZE);
  file.set([20, 24, 1, 1]);
  file.writeUInt32LE(SIZE, 4);
  file.writeUInt16LE(2024, 10);
  for (let number = 0; number < SIZE; number++) {
    const at = 16 + 68 * number;
    file.writeUInt16LE(number % PLAYERS, at + 2);
    file.writeUInt16LE(Math.floor(number / PLAYERS), at + 4);
    const squares = stock[number % stock.length]?.split(" ") ?? [];
    file.set(
      squares.map((it) => 10 * Number(it[1]) + it.charCodeAt(0) - 96),
      at + 8,
    );
  }
  return file;
}

test("collection", async ({ browser, game, games, page }) => {
  const stock = Array.from({ length: 1999 }, (_, seed) => randomGame(seed));
  await games.open({ mode: "two_players" });
  await games.importFile(wthor(stock));
  await expect(games.list).toBeVisible({ timeout: 120_000 });
  const keep = `document.querySelector(".imported .primary").click()`;
  reportTimes("Keeping 140,000 games", [
    await timeUntil(browser, page, keep, "140,000", ".import-outcome"),
  ]);

  const [lists, firsts, filters]: [Time[], Time[], Time[]] = [[], [], []];
  const timeVisit = async (href: string, text: string, part: string) => {
    await page.goto("about:blank");
    await game.open();
    // The screen's code is fetched and compiled, and nothing of the library is read.
    await page.evaluate(() => location.assign("#setup"));
    await page.waitForTimeout(1500);
    return timeUntil(browser, page, `location.hash = "${href}"`, text, part);
  };
  for (let run = 0; run < RUNS; run++) {
    lists.push(await timeVisit("#games", "Explore", ".library"));
    firsts.push(await timeVisit("#game=&explore", "140,000", ".scope"));
    const type = `Object.assign(document.querySelector(".scope [list]"), { value: "Player 100" })
      .dispatchEvent(new Event("input", { bubbles: true }))`;
    filters.push(await timeUntil(browser, page, type, "35 games", ".scope"));
  }
  reportTimes("The player's own list, beside the collection", lists);
  reportTimes("From opening the explorer to its first answer", firsts);
  reportTimes("Choosing a player in it", filters);

  await timeVisit(`#game=${stock[0]?.replaceAll(" ", "")}&explore`, "games", ".scope");
  await page.waitForTimeout(15_000);
  const steps = await timeEach(page, STEP_BACK, 60);
  await expect(page.locator(".scope")).toContainText("140,000");
  report("A step of the explorer, median of a game", percentile(steps, 0.5), "ms");
  report("The slowest", Math.max(...steps), "ms", "at most 200");

  const empty = new Games(new Game(await browser.newPage({ serviceWorkers: "block" }), game.url));
  await empty.open({ mode: "two_players" });
  report(
    "A live move with 140,000 games, beside none",
    await moveRatio(games, empty),
    "×",
    "about 1",
  );
});
