import { existsSync, readFileSync } from "node:fs";
import { test } from "../support/fixtures.ts";
import { Game, REVIEWED } from "../support/game.ts";
import { GAMES } from "../support/saves.ts";
import { percentile, report } from "./figures.ts";

const TOURNAMENT = "../shared/data/tournament-2024.tsv";

/** Tournament games from all through the file, or one game of our own where it is absent. */
function sample(count: number): string[] {
  if (!existsSync(TOURNAMENT)) return [GAMES.draw];
  const rows = readFileSync(TOURNAMENT, "utf8").trim().split("\n").slice(1);
  const row = (index: number) => rows[Math.floor((index * rows.length) / count)] ?? "";
  return Array.from({ length: count }, (_, index) => row(index).split("\t")[0] ?? "");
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
    [1, "Finished review", "at most 10000"],
  ] as const) {
    const column = times.map((row) => row[index] ?? Number.NaN);
    report(`${name}, median of ${column.length} games`, percentile(column, 0.5), "ms", target);
    report(`${name}, slowest`, Math.max(...column), "ms");
  }
});
