import type { Page } from "@playwright/test";
import { test } from "../support/fixtures.ts";
import { Game, REVIEWED } from "../support/game.ts";
import { saveWithRecent } from "../support/games.ts";
import { GAMES } from "../support/saves.ts";
import { percentile, report } from "./figures.ts";
import { PHONE, slowDown } from "./phone.ts";
import { compare } from "./releases.ts";

const TAPS = 30;
const ROUNDS = 2;
/** Long enough for the discs to finish turning. */
const REST_MS = 750;

/** The least that a page can do with a tap. It shows how much of the time is the browser's own. */
const BARE_PAGE = `<meta name="viewport" content="width=device-width">
  <button style="width: 5em; height: 5em" onclick="this.textContent++">0</button>`;

test.use(PHONE);

/** Slows the page, and returns what gives the time from each tap since then to its paint. */
async function timeTaps(page: Page): Promise<() => Promise<number[]>> {
  await slowDown(page);
  const times = await page.evaluateHandle(() => {
    const times: number[] = [];
    // A message posted from an animation frame arrives once that frame has been painted.
    addEventListener("click", ({ timeStamp }) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => times.push(performance.now() - timeStamp);
      requestAnimationFrame(() => port2.postMessage(null));
    });
    return times;
  });
  return () => times.jsonValue();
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

test("taps", async ({ browser, page }) => {
  await page.setContent(BARE_PAGE);
  const bareTimes = await timeTaps(page);
  await tapAgainAndAgain(page, "button");
  const floor = percentile(await bareTimes(), 0.5);
  report(`Tap to paint on a bare page, median of ${TAPS}`, floor, "ms");

  const play = await compare("Tap to paint in play", ROUNDS, async (site) => {
    const game = new Game(await browser.newPage(), site.url);
    await game.open(saveWithRecent(100, [GAMES.draw]));
    const times = await timeTaps(game.page);
    while (await game.nextTurn()) {
      await game.page.waitForTimeout(REST_MS);
      await tap(game.page, ".square[aria-disabled=false]");
    }
    return times().finally(() => game.page.close());
  });
  report("Tap to paint in play, against the bare page", play / floor, "×", "at most 4");

  const step = await compare("Tap to paint in a review", 1, async (site) => {
    const game = new Game(await browser.newPage(), site.url);
    await game.open({ moves: GAMES.draw });
    await game.review();
    await game.page.evaluate((href) => location.assign(href), `#game=${GAMES.draw}&at=60`);
    await game.page.locator(REVIEWED).waitFor({ state: "attached", timeout: 150_000 });
    const times = await timeTaps(game.page);
    await tapAgainAndAgain(game.page, "button.back");
    return times().finally(() => game.page.close());
  });
  report("Tap to paint in a review, against the bare page", step / floor, "×", "at most 5");
});
