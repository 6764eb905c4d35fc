import type { Page } from "@playwright/test";
import { Dice } from "../support/dice.ts";
import { test } from "../support/fixtures.ts";
import { Game } from "../support/game.ts";
import { percentile, report } from "./figures.ts";

/** A hasty player's time over a move, in which the coach may search. */
const THINKING_MS = 1000;

/** In the page: plays a square, and times the wait for the reply, or for the coach to stop the game. */
async function timeMove(square: HTMLElement): Promise<number> {
  const count = () => document.querySelectorAll("button.square[data-disc]").length;
  const [before, start] = [count(), performance.now()];
  square.click();
  do await new Promise(requestAnimationFrame);
  while (count() < before + 2 && !document.querySelector(".coach[data-tone=bad], .result"));
  return performance.now() - start;
}

/** The waits for a reply in one game of random moves. A mistake is played on, and not timed. */
async function waits(page: Page, url: string, mode: "computer" | "practice", seed: number) {
  const [game, dice, times] = [new Game(page, url), new Dice(seed), [] as number[]];
  await game.open({ mode, level: "Easy", seed });
  while (await game.nextTurn()) {
    await page.waitForTimeout(THINKING_MS);
    const time = await dice.pick(await game.legalSquares.all()).evaluate(timeMove);
    if (await game.button("Play on").isVisible()) await game.button("Play on").click();
    else times.push(time);
  }
  return times;
}

test("practice", async ({ page, site }) => {
  const [plain, coached]: [number[], number[]] = [[], []];
  for (let seed = 0; seed < Number(process.env.GAMES ?? 2); seed++) {
    plain.push(...(await waits(page, site.url, "computer", seed)));
    coached.push(...(await waits(page, site.url, "practice", seed)));
  }
  for (const [name, share, target] of [
    ["median", 0.5, "at most 300"],
    ["90th percentile", 0.9, ""],
  ] as const) {
    const [without, coaching] = [percentile(plain, share), percentile(coached, share)];
    report(`Wait for a reply, ${name} of ${plain.length}`, without, "ms");
    report(`In practice, ${name} of ${coached.length}`, coaching, "ms");
    report("What the coach adds", coaching - without, "ms", target);
  }
});
