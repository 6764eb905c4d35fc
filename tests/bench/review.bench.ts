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

/** Has the live game stop at its last move, for as long as the rest of a quick game would take. */
async function playTheEnd(game: Game, moves: string): Promise<void> {
  await game.open({ mode: "two_players", moves: moves.slice(0, -2) });
  await game.page.waitForTimeout(3000);
}

// Each review is the first in a new profile. From a link it includes starting the worker.
for (const [origin, begin] of [
  ["after play", playTheEnd],
  ["from a link", (game: Game) => game.open()],
] as const) {
  test(`review ${origin}`, async ({ browser, site }) => {
    const times: number[][] = [];
    for (const moves of sample(Number(process.env.GAMES ?? 21))) {
      const game = new Game(await browser.newPage({ serviceWorkers: "block" }), site.url);
      await begin(game, moves);
      const selectors = [".graph[data-drawn]", REVIEWED];
      times.push(await game.page.evaluate(timeReview, { moves, selectors }));
      await game.page.close();
    }
    for (const [index, name, target] of [
      [0, `First full graph ${origin}`, "at most 800"],
      [1, `Finished review ${origin}`, "at most 10000"],
    ] as const) {
      const column = times.map((row) => row[index] ?? Number.NaN);
      report(`${name}, median of ${column.length} games`, percentile(column, 0.5), "ms", target);
      report(`${name}, slowest`, Math.max(...column), "ms");
    }
  });
}
