import { readFileSync } from "node:fs";
import { test } from "../support/fixtures.ts";
import { Game, REVIEWED } from "../support/game.ts";
import { percentile, report } from "./figures.ts";

const { REVERSI_DATA } = process.env;
/** Tournament games if their folder is named, and otherwise the engine's own. */
const TABLE = REVERSI_DATA
  ? `${REVERSI_DATA}/tournament-2024.tsv`
  : "crates/analysis/tests/data/games.tsv";

/** At most `most` games, from all through the table. */
function sample(most: number): string[] {
  const games = readFileSync(TABLE, "utf8").match(/\b([a-h][1-8]){9,}\b/g) ?? [];
  const count = Math.min(most, games.length);
  console.log(`${count} games of ${TABLE}`);
  const game = (index: number) => games[Math.floor((index * games.length) / count)] ?? "";
  return Array.from({ length: count }, (_, index) => game(index));
}

/** In the page: follows the link to a game, and times the first match of each selector. */
async function timeReview({
  moves,
  selectors,
}: {
  moves: string;
  selectors: string[];
}): Promise<number[]> {
  const start = performance.now();
  location.hash = `game=${moves}`;
  const times: number[] = [];
  for (const selector of selectors) {
    while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
    times.push(performance.now() - start);
  }
  return times;
}

// Each review is the first in a new profile, so it includes starting the worker and loading the weights.
test("review", async ({ browser, site }) => {
  const times: number[][] = [];
  for (const moves of sample(Number(process.env.GAMES ?? 21))) {
    const game = new Game(await browser.newPage({ serviceWorkers: "block" }), site.url);
    await game.open();
    times.push(
      await game.page.evaluate(timeReview, { moves, selectors: [".graph[data-drawn]", REVIEWED] }),
    );
    await game.page.close();
  }
  for (const [index, name, target] of [
    [0, "First full graph", "at most 1000"],
    [1, "Finished review", "at most 12000"],
  ] as const) {
    const column = times.map((row) => row[index] ?? Number.NaN);
    report(`${name}, median of ${column.length} games`, percentile(column, 0.5), "ms", target);
    report(`${name}, slowest`, Math.max(...column), "ms");
  }
});
