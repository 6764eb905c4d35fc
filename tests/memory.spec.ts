import { expect, test } from "./support/fixtures.ts";
import { type Game, REVIEWED } from "./support/game.ts";
import { ENDING } from "./support/review.ts";

/** Plays within the page, where a move costs a millisecond or two. */
async function playGames(game: Game, count: number): Promise<void> {
  await game.page.evaluate(async (count) => {
    // Painting 6,000 moves would take most of the time.
    document.body.style.setProperty("content-visibility", "hidden");
    for (let finished = 0; finished < count; ) {
      const isOver = /win|Draw/.test(document.querySelector(".status-line")?.textContent ?? "");
      const buttons = [...document.querySelectorAll<HTMLElement>(".bar button")];
      if (isOver) {
        buttons.find((button) => button.textContent === "Rematch")?.click();
        finished++;
      }
      document.querySelector<HTMLElement>(".square[aria-disabled=false]")?.click();
      await new Promise((next) => setTimeout(next));
    }
    // Until it draws again, Chromium holds on to some of the nodes that it last laid out.
    document.body.style.removeProperty("content-visibility");
    await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
  }, count);
}

async function measure({ page }: Game) {
  const devtools = await page.context().newCDPSession(page);
  // The page adds its last three listeners some seconds after it starts, for the service worker.
  await page.waitForFunction(() => navigator.serviceWorker.onmessage !== null);
  // The last game is still being stored, and what one collection finalises only the next can free.
  await page.waitForTimeout(1000);
  await devtools.send("HeapProfiler.collectGarbage");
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

test("memory stays flat over 100 games in one tab", { tag: "@slow" }, async ({ game }) => {
  test.setTimeout(600_000);
  await game.hurry();
  await game.open({ level: "Easy" });
  await playGames(game, 10);
  const early = await measure(game);
  await playGames(game, 90);
  const late = await measure(game);
  console.table({ "after 10 games": early, "after 100 games": late });

  await game.expectRecord("Overall", 100);
  expect(late.elements).toBeLessThanOrEqual(early.elements + 10);
  expect(late.nodes).toBeLessThanOrEqual(early.nodes + 10);
  // A transaction has listeners of its own, until the last game is stored.
  const listeners = async () => (await measure(game)).listeners;
  await expect.poll(listeners).toBeLessThanOrEqual(early.listeners);
  expect(late.workerWasm).toBe(early.workerWasm);
  // The library holds each game that it has stored.
  expect(late.pageWasm - early.pageWasm).toBeLessThan(500_000);
  expect(late.heap - early.heap).toBeLessThan(500_000);
});

/** Goes to a finished review and back to the live game, within the page. */
async function openReviews({ page }: Game, count: number): Promise<void> {
  await page.evaluate(
    async ({ count, review, reviewed }) => {
      const visit = async (href: string, part: string) => {
        location.assign(href);
        while (!document.querySelector(part)) await new Promise((next) => setTimeout(next));
      };
      for (let opened = 0; opened < count; opened++) {
        await visit(review, reviewed);
        await visit("#play", ".play");
      }
    },
    { count, review: ENDING, reviewed: REVIEWED },
  );
}

test("memory stays flat over 60 reviews", { tag: "@slow" }, async ({ game }) => {
  await game.open({ mode: "two_players" });
  await openReviews(game, 10);
  const early = await measure(game);
  await openReviews(game, 50);
  const late = await measure(game);
  console.table({ "after 10 reviews": early, "after 60 reviews": late });

  expect(late.nodes).toBeLessThanOrEqual(early.nodes + 10);
  expect(late.listeners).toBeLessThanOrEqual(early.listeners);
  // The memory grows by pages of 64 kB, and the allocator may want one more.
  expect(late.pageWasm - early.pageWasm).toBeLessThanOrEqual(65_536);
});
