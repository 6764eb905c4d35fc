import { chromium, type Page } from "@playwright/test";
import lighthouse from "lighthouse";
import { expect, test } from "../support/fixtures.ts";
import { GAMES, saveOf } from "../support/saves.ts";
import { freePort } from "../support/site.ts";
import { percentile, report } from "./figures.ts";

const VISITS = 5;

test.use({ viewport: { width: 412, height: 823 }, isMobile: true, hasTouch: true });

async function slowDown(page: Page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  return devtools;
}

test("first visit", async ({ browser, site }) => {
  await site.compress();
  const times: number[] = [];
  for (let visit = 0; visit < VISITS; visit++) {
    const page = await browser.newPage();
    const devtools = await slowDown(page);
    await devtools.send("Network.enable");
    await devtools.send("Network.emulateNetworkConditions", {
      offline: false,
      latency: 150,
      downloadThroughput: 1_600_000 / 8,
      uploadThroughput: 750_000 / 8,
    });
    await page.addInitScript(() => {
      const look = () =>
        document.querySelector(".square[aria-disabled=false]")
          ? setTimeout(() => Object.assign(window, { playableAt: performance.now() }))
          : requestAnimationFrame(look);
      look();
    });
    await page.goto(site.url);
    times.push(
      await (
        await page.waitForFunction<number>(() => Reflect.get(window, "playableAt"))
      ).jsonValue(),
    );
    await page.close();
  }
  report(
    `Playable, median of ${VISITS} first visits`,
    percentile(times, 0.5),
    "ms",
    "at most 2000",
  );
});

test("taps and long tasks", async ({ game, page }) => {
  // A full list of recent games makes every save as slow as it gets.
  const save = JSON.parse(saveOf({}));
  const finished = (seed: number) => ({ ...save.game, moves: GAMES.draw, seed });
  save.recent = Array.from({ length: 100 }, (_, index) => ({
    settings: save.settings,
    game: finished(index + 2),
  }));
  await game.open(JSON.stringify(save));
  await expect(game.alert).toBeEmpty();
  await slowDown(page);

  const seen = await page.evaluateHandle(() => {
    const seen = { taps: [] as number[], tasks: [] as number[] };
    new PerformanceObserver((list) =>
      seen.tasks.push(...list.getEntries().map((task) => task.duration)),
    ).observe({
      type: "longtask",
    });
    // A message posted from an animation frame arrives once that frame has been painted.
    addEventListener("click", ({ timeStamp }) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => seen.taps.push(performance.now() - timeStamp);
      requestAnimationFrame(() => port2.postMessage(null));
    });
    return seen;
  });
  const summarise = async (during: string) => {
    const { taps, tasks } = await seen.evaluate((seen) => ({
      taps: seen.taps.splice(0),
      tasks: seen.tasks.splice(0),
    }));
    report(`Tap to paint in ${during}, median of ${taps.length}`, percentile(taps, 0.5), "ms");
    report(
      `Tap to paint in ${during}, slowest`,
      Math.max(...taps),
      "ms",
      during === "play" ? "at most 50" : "",
    );
    report(`Tasks over 50 ms in ${during}`, tasks.length, "", `none; found [${tasks.join(", ")}]`);
  };
  // By position, because Playwright's own checks of an element would run on the slowed thread.
  const tap = async (selector: string) => {
    const box = await page.evaluate(
      (it) => document.querySelector(it)?.getBoundingClientRect().toJSON(),
      selector,
    );
    await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
  };

  while (await game.nextTurn()) {
    await page.waitForTimeout(400);
    await tap(".square[aria-disabled=false]");
  }
  await summarise("play");

  await game.review();
  await summarise("opening a review");
  for (let step = 0; step < 30; step++) {
    await tap(".stepper .back");
    await page.waitForTimeout(400);
  }
  await summarise("review");
});

test("Lighthouse", async ({ launchOptions, site }) => {
  await site.compress();
  const port = await freePort();
  const args = [...(launchOptions.args ?? []), `--remote-debugging-port=${port}`];
  const browser = await chromium.launch({ ...launchOptions, args });
  const result = await lighthouse(site.url, { port });
  await browser.close();

  const { categories = {}, audits = {} } = result?.lhr ?? {};
  for (const { id, title, score, auditRefs } of Object.values(categories)) {
    report(
      `Lighthouse, ${title}`,
      (score ?? 0) * 100,
      "",
      id === "performance" ? "at least 95" : "100",
    );
    for (const audit of auditRefs.filter(({ weight }) => weight > 0).map(({ id }) => audits[id])) {
      if (audit && audit.score !== 1) console.log(`  ${audit.title} ${audit.displayValue ?? ""}`);
    }
  }
});
