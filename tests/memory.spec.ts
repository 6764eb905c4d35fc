import { expect, test } from "./support/fixtures.ts";
import type { Game } from "./support/game.ts";

/** Plays within the page, where a move costs a millisecond or two. */
async function playGames(game: Game, count: number): Promise<void> {
  await game.page.evaluate(async (count) => {
    for (let finished = 0; finished < count; ) {
      const isOver = /win|Draw/.test(document.querySelector(".status-line")?.textContent ?? "");
      const buttons = [...document.querySelectorAll<HTMLElement>(".panel button")];
      if (isOver) {
        buttons.find((button) => button.textContent === "New game")?.click();
        finished++;
      }
      document.querySelector<HTMLElement>(".square[aria-disabled=false]")?.click();
      await new Promise((next) => setTimeout(next));
    }
  }, count);
}

async function measure({ page }: Game) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("HeapProfiler.collectGarbage");
  const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
  const { usedSize } = await devtools.send("Runtime.getHeapUsage");
  const size = ".initSync().memory.buffer.byteLength";
  const app = "(await import(`./` + document.documentElement.dataset.app + `/reversi.js`))";
  return {
    nodes,
    elements: await page.locator("*").count(),
    listeners: jsEventListeners,
    heap: usedSize,
    pageWasm: Number(await page.evaluate(`(async () => ${app}${size})()`)),
    workerWasm: Number(await page.workers()[0]?.evaluate(`basic${size}`)),
  };
}

test("memory stays flat over 100 games in one tab", async ({ game, page }) => {
  test.setTimeout(600_000);
  await game.hurry();
  await game.open({ level: "Easy" });
  // Painting 6,000 moves would take most of the time.
  await page.evaluate(() => document.body.style.setProperty("content-visibility", "hidden"));
  await playGames(game, 10);
  const early = await measure(game);
  await playGames(game, 90);
  const late = await measure(game);
  console.table({ "after 10 games": early, "after 100 games": late });

  await expect(game.record("Overall").first()).toHaveText("100");
  expect(late.elements).toBeLessThanOrEqual(early.elements + 10);
  // Detached nodes come and go by some hundreds. A leak of one a move would be thousands.
  expect(late.nodes).toBeLessThanOrEqual(early.nodes + 700);
  // A transaction has listeners of its own, until the last game is stored.
  const listeners = async () => (await measure(game)).listeners;
  await expect.poll(listeners).toBeLessThanOrEqual(early.listeners);
  expect(late.workerWasm).toBe(early.workerWasm);
  // The library holds each game that it has stored.
  expect(late.pageWasm - early.pageWasm).toBeLessThan(500_000);
  expect(late.heap - early.heap).toBeLessThan(500_000);
});
