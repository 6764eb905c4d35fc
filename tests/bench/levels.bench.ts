import { Dice } from "../support/dice.ts";
import { Engine } from "../support/engine.ts";
import { test } from "../support/fixtures.ts";
import { legalMoves, play, START } from "../support/rules.ts";
import type { Level } from "../support/saves.ts";
import { mean, percentile, report } from "./figures.ts";

const RANDOM_MOVES = 6;

/** The time of each move with a choice, in games of `level` against itself from random openings. */
async function moveTimes(engine: Engine, level: Level, games: number): Promise<number[]> {
  const times: number[] = [];
  for (let seed = 0; seed < Number(process.env.GAMES ?? games); seed++) {
    const dice = new Dice(seed);
    let position = START;
    for (let move = 0; move < RANDOM_MOVES; move++)
      position = play(position, dice.pick(legalMoves(position)));
    while (legalMoves(position).length > 0) {
      const { reply, ms } = await engine.ask({ move: { position, level, seed } });
      if (legalMoves(position).length > 1) times.push(ms);
      position = play(position, reply.move.square);
    }
  }
  return times;
}

test("Hard", async ({ game }) => {
  const times = await moveTimes(await Engine.start(game), "Hard", 40);
  report(`Hard, median of ${times.length} moves`, percentile(times, 0.5), "ms");
  report("Hard, 99th percentile", percentile(times, 0.99), "ms", "at most 100");
  report("Hard, slowest move", Math.max(...times), "ms");
});

test("Master", async ({ game }) => {
  const engine = await Engine.start(game);
  const times = await moveTimes(engine, "Master", 6);
  report(`Master, mean of ${times.length} moves`, mean(times), "ms", "at most 1000");
  report("Master, slowest move", Math.max(...times), "ms", "at most 4000");
  report("Worker memory", (await engine.memory()) / 1e6, "MB", "under 128");
  report("Weights, from arriving to ready", await engine.weightsMs(), "ms", "at most 100");
});
