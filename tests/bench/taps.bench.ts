import type { Page } from "@playwright/test";
import { expect, test } from "../support/fixtures.ts";
import { saveWithRecent } from "../support/games.ts";
import { GAMES } from "../support/saves.ts";
import { percentile, report } from "./figures.ts";
import { PHONE, slowDown } from "./phone.ts";

const TAPS = 30;
/** Long enough for the discs to finish turning. */
const REST_MS = 400;

/** The least that a page can do with a tap. It shows how much of the time is the browser's own. */
const BARE_PAGE = `<meta name="viewport" content="width=device-width">
  <button style="width: 5em; height: 5em" onclick="this.textContent++">0</button>`;

test.use(PHONE);

/** Slows the page, and starts to time its taps and long tasks. */
async function watch(page: Page) {
  await slowDown(page);
  const seen = await page.evaluateHandle(() => {
    const seen = { taps: [] as number[], tasks: [] as number[] };
    const observer = new PerformanceObserver((list) =>
      seen.tasks.push(...list.getEntries().map((task) => task.duration)),
    );
    observer.observe({ type: "longtask" });
    // A message posted from an animation frame arrives once that frame has been painted.
    addEventListener("click", ({ timeStamp }) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => seen.taps.push(performance.now() - timeStamp);
      requestAnimationFrame(() => port2.postMessage(null));
    });
    return seen;
  });

  /** Reports what has been seen since the last call, and returns the median tap. */
  return async function summarise(during: string, target = ""): Promise<number> {
    const { taps, tasks } = await seen.evaluate((seen) => ({
      taps: seen.taps.splice(0),
      tasks: seen.tasks.splice(0),
    }));
    const median = percentile(taps, 0.5);
    report(`Tap to paint in ${during}, median of ${taps.length}`, median, "ms");
    report(`Tap to paint in ${during}, slowest`, Math.max(...taps), "ms", target);
    report(`Tasks over 50 ms in ${during}`, tasks.length, "", `none; found [${tasks.join(", ")}]`);
    return median;
  };
}

/** By position, because Playwright's own checks of an element would run on the slowed thread. */
async function tap(page: Page, selector: string) {
  const box = await page.evaluate(
    (it) => document.querySelector(it)?.getBoundingClientRect().toJSON(),
    selector,
  );
  await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
}

async function tapAgainAndAgain(page: Page, selector: string) {
  for (let count = 0; count < TAPS; count++) {
    await tap(page, selector);
    await page.waitForTimeout(REST_MS);
  }
}

test("taps and long tasks", async ({ context, game, page }) => {
  const bare = await context.newPage();
  await bare.setContent(BARE_PAGE);
  const summariseBare = await watch(bare);
  await tapAgainAndAgain(bare, "button");
  const floor = await summariseBare("a bare page");
  await bare.close();

  // A full list of whole games makes every save as slow as it gets.
  await game.open(saveWithRecent(100, [GAMES.draw]));
  await expect(game.alert).toBeEmpty();
  const summarise = await watch(page);
  while (await game.nextTurn()) {
    await page.waitForTimeout(REST_MS);
    await tap(page, ".square[aria-disabled=false]");
  }
  const play = await summarise("play", "at most 50");
  report("Median tap in play, against the bare page's", play / floor, "×");

  await game.review();
  await summarise("opening a review");
  await tapAgainAndAgain(page, ".stepper .back");
  await summarise("review");
});
