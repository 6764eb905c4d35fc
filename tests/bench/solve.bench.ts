import { readFileSync } from "node:fs";
import { Engine } from "../support/engine.ts";
import { expect, test } from "../support/fixtures.ts";
import { START } from "../support/rules.ts";

/** Prints what `reversi-lab solve` does, and checks the score against a file that gives one. */
test("solve", async ({ game }) => {
  const { OBF, POSITIONS, SCORING: scoring = "tournament" } = process.env;
  test.skip(!OBF, "set OBF to a file of positions, and POSITIONS to take only the first few");
  const lines = readFileSync(`${OBF}`, "utf8").trim().split("\n");
  const engine = await Engine.start(game);
  // Loads the weights, so that no position pays for that.
  await engine.ask({ move: { position: START, level: "Expert", seed: 0 } });

  const total = { positions: 0, nodes: 0, seconds: 0 };
  for (const line of lines.slice(0, Number(POSITIONS ?? lines.length))) {
    const { reply, ms } = await engine.ask({ solve: { position: line.slice(0, 66), scoring } });
    const { square, score, nodes } = reply.solve;
    console.log([square ?? "pass", score, nodes, (ms / 1000).toFixed(3)].join("\t"));
    total.positions += 1;
    total.nodes += nodes;
    total.seconds += ms / 1000;
    const best = line.match(/;\s*\w\d:([-+]?\d+)/)?.[1];
    if (best && scoring === "tournament") expect.soft(score, line).toBe(Number(best) || 0);
  }
  console.log(`${total.positions} positions, ${total.nodes} nodes, ${total.seconds.toFixed(3)} s`);
  console.log(`worker memory ${((await engine.memory()) / 1e6).toFixed(1)} MB`);
});
