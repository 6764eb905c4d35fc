import { type Browser, expect, type Page } from "@playwright/test";
import type { Games } from "../support/games.ts";
import { squaresOf } from "../support/rules.ts";
import { GAMES } from "../support/saves.ts";
import { percentile, report } from "./figures.ts";

/** The processor time that all of Chromium's processes have had, in milliseconds. */
async function processorTime(browser: Browser): Promise<number> {
  const devtools = await browser.newBrowserCDPSession();
  const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
  await devtools.detach();
  return 1000 * processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
}

export interface Time {
  clock: number;
  processor: number;
}

/** From `act` until the frame after the list, or another part of the page, shows `text`. */
export async function timeUntil(
  browser: Browser,
  page: Page,
  act: string,
  text: string,
  part = ".library",
): Promise<Time> {
  const before = await processorTime(browser);
  const clock = await page.evaluate<number>(`new Promise((done) => {
    const start = performance.now();
    new MutationObserver((_, observer) => {
      if (!document.querySelector("${part}")?.textContent.includes("${text}")) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)));
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
    ${act};
  })`);
  return { clock, processor: (await processorTime(browser)) - before };
}

export function reportTimes(name: string, times: Time[], target = ""): void {
  const median = (part: keyof Time) =>
    percentile(
      times.map((time) => time[part]),
      0.5,
    );
  report(`${name}, median`, median("clock"), "ms", target);
  report(`${name}, processor time`, median("processor"), "ms");
}

/** The time that each move of a game takes in script, with the library loaded. */
async function timeMoves({ game, library }: Games): Promise<number[]> {
  await game.page.evaluate(() => location.assign("#games"));
  await expect(library).not.toContainText("Loading");
  await game.page.evaluate(() => location.assign("#play"));
  await game.page.getByRole("button", { name: /^(New game|Rematch)$/ }).click();
  return game.page.evaluate(async (squares) => {
    const times = [];
    for (const square of squares) {
      await new Promise(requestAnimationFrame);
      const start = performance.now();
      document.querySelector<HTMLElement>(`[data-square=${square}]`)?.click();
      await new Promise<void>((drawn) => queueMicrotask(() => queueMicrotask(drawn)));
      times.push(performance.now() - start);
    }
    return times;
  }, squaresOf(GAMES.draw));
}

/** Each of `count` runs of `act`, until the page has been drawn again and laid out. */
export function timeEach(page: Page, act: string, count: number): Promise<number[]> {
  return page.evaluate<number[]>(`(async () => {
    const times = [];
    for (let run = 0; run < ${count}; run++) {
      await new Promise((next) => setTimeout(next, 100));
      const start = performance.now();
      ${act};
      await new Promise((drawn) => scheduler.postTask(drawn, { priority: "user-blocking" }));
      document.body.getBoundingClientRect();
      times.push(performance.now() - start);
    }
    return times;
  })()`);
}

export const STEP_BACK = `document.querySelector(".bar .back").click()`;

/** The median of a live move in `full`, as a ratio to that in `empty`, taken in turn. */
export async function moveRatio(full: Games, empty: Games): Promise<number> {
  const [withGames, withNone]: [number[], number[]] = [[], []];
  for (let run = 0; run < 5; run++) {
    withGames.push(...(await timeMoves(full)));
    withNone.push(...(await timeMoves(empty)));
  }
  return percentile(withGames, 0.5) / percentile(withNone, 0.5);
}
