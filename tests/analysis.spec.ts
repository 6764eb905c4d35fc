import { expect, test } from "./support/fixtures.ts";
import { Game } from "./support/game.ts";
import { ENDING, Review } from "./support/review.ts";
import { GAMES } from "./support/saves.ts";
import { SECOND_RELEASE } from "./support/site.ts";

const WORKER = /\/worker\.js$/;
/** It leaves the book at once. */
const OPENING = "#game=f5f4g3g4e3g2h3h4&at=8";
/** Dark takes every disc at h8, and a1 stays empty. */
const WIPEOUT = `#game=&start=-${"X".repeat(61)}O-X`;

/** In the page. */
function countKeptReviews(): Promise<number> {
  return new Promise((resolve) => {
    const opening = indexedDB.open("reversi");
    opening.onsuccess = () => {
      const counting = opening.result.transaction("reviews").objectStore("reviews").count();
      counting.onsuccess = () => resolve(counting.result);
    };
  });
}

test("a review is the same on one core and on many", async ({ browser, site }) => {
  const readings: string[][] = [];
  for (const [cores, analysts] of [
    [1, 1],
    [4, 3],
  ] as const) {
    const page = await browser.newPage({ serviceWorkers: "block" });
    await page.addInitScript(
      `Object.defineProperty(navigator, "hardwareConcurrency", { value: ${cores} })`,
    );
    const review = new Review(new Game(page, site.url));
    await review.open(OPENING);
    await review.finished();
    // The live game has one more.
    await expect.poll(() => page.workers().length).toBe(analysts + 1);
    const outline = await page.locator(".graph .area").getAttribute("d");
    readings.push([`${outline}`, await review.game.board.ariaSnapshot()]);

    await page.evaluate(() => location.assign("#"));
    await expect.poll(() => page.workers().length).toBe(2);
    await page.close();
  }
  expect(readings[1]).toEqual(readings[0]);
});

test("a finished review is kept, and opens again without the engine, in a new release too", {
  tag: "@slow",
}, async ({ game, page, review, site }) => {
  await review.open(OPENING);
  await review.finished();
  const values = await game.board.ariaSnapshot();
  const outline = await page.locator(".graph .area").getAttribute("d");
  await expect.poll(() => page.evaluate(countKeptReviews)).toBe(1);

  site.folder = SECOND_RELEASE;
  site.tamper(WORKER, () => "");
  await page.route(/googletagmanager/, (route) => route.fulfill({ body: "" }));
  await page.reload();
  await review.finished();
  expect(await game.board.ariaSnapshot()).toEqual(values);
  await expect(page.locator(".graph .area")).toHaveAttribute("d", `${outline}`);
});

test("Think longer shows how far it has come, and stops at once", async ({
  game,
  page,
  review,
}) => {
  await page.addInitScript('Object.defineProperty(navigator, "hardwareConcurrency", { value: 4 })');
  await review.open("#game=f5d6&at=2");
  await review.finished();
  await review.openTools();
  await expect(review.standing).toContainText("Book");
  const workers = page.workers().length;
  await game.button("Think longer").click();
  await expect(review.thought).toContainText(/Looked \d\d moves ahead/);
  await expect(review.standing).toContainText("Estimate");
  expect(page.workers(), "the other two of the pool have joined in").toHaveLength(workers + 2);

  await game.button("Stop").click();
  await expect(game.announcement).toHaveText(/^Looked \d+ moves ahead\. The best move so far is /);
  await expect(game.button("Think longer")).toBeFocused();
  await expect.poll(() => page.workers().length).toBeLessThan(workers);
});

test("the engine is made ready for the review as a game ends, and no sooner", async ({
  game,
  page,
  review,
  site,
}) => {
  // With a larger pool, a review that opens while the first worker is still loading starts another.
  await page.addInitScript('Object.defineProperty(navigator, "hardwareConcurrency", { value: 1 })');
  const downloads = () => site.paths(/^weights-|book\.bin$/).length;
  await game.open({ mode: "two_players", moves: GAMES.draw.slice(0, 92) });
  await game.play(GAMES.draw.slice(92, 94));
  await expect.poll(() => page.workers().length).toBe(1);
  expect(downloads()).toBe(0);
  await game.play(GAMES.draw.slice(94, 96));
  await expect.poll(downloads).toBe(2);

  await page.evaluate('location.hash = "game=f5d6c3&at=3"');
  await review.finished();
  await expect(review.standing).toContainText("Book");
  expect([page.workers().length, downloads()]).toEqual([2, 2]);
});

test("tournament scoring gives the empty squares to the winner", async ({ game, review }) => {
  await review.open(WIPEOUT);
  await review.openTools();
  await expect(game.square("h8")).toHaveAccessibleName(/exactly plus 63/);
  await expect(game.button("Think longer")).toBeDisabled();

  await review.thought.getByRole("checkbox", { name: "Score as tournaments do" }).check();
  await expect(game.square("h8")).toHaveAccessibleName(/exactly plus 64/);
  await expect(review.thought).toContainText("Exact for every move");
});

test("a search that reports progress is not hung", async ({ game, page, review, site }) => {
  const busy = `
    onmessage = ({ data }) => {
      const news = JSON.stringify({ progress: [JSON.parse(data).id, "working"] });
      setInterval(() => postMessage(news), 20);
    };
    postMessage('"ready"');`;
  site.tamper(WORKER, () => busy);
  await page.addInitScript(`
    window.heard = window.ended = 0;
    window.Worker = class extends Worker {
      constructor(script) {
        super(script);
        this.addEventListener("message", ({ data }) => (window.heard += data.includes("working")));
      }
      terminate() {
        window.ended++;
      }
    };`);
  await page.clock.install();
  await review.open(ENDING);
  for (let halfMinutes = 0; halfMinutes < 4; halfMinutes++) {
    const heard = await page.evaluate<number>("window.heard");
    await expect.poll(() => page.evaluate("window.heard")).toBeGreaterThan(heard);
    await page.clock.fastForward(30_000);
  }
  expect(await page.evaluate("window.ended")).toBe(0);
  await expect(game.alert).toBeEmpty();
});
