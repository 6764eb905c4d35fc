import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { Engine } from "./support/engine.ts";
import { expect, test } from "./support/fixtures.ts";

const WORKER = /worker\.js$/;
const WEIGHTS = /^weights-/;

/** Scripts to serve as the worker. */
const CRASHES = `onmessage = () => { throw new Error("crash"); }; postMessage('"ready"');`;
const HANGS = `onmessage = () => { for (;;); }; postMessage('"ready"');`;

/** Makes the page count the jobs that it sends to workers, and returns a way to read the count. */
async function countJobs(page: Page): Promise<() => Promise<number>> {
  await page.addInitScript(`
    const send = Worker.prototype.postMessage;
    window.jobs = 0;
    Worker.prototype.postMessage = function (job) {
      window.jobs++;
      send.call(this, job);
    };`);
  return () => page.evaluate("window.jobs");
}

for (const build of ["simd", "portable"]) {
  test(`the ${build} worker gives the native engine's moves and node counts`, async ({
    game,
    site,
  }) => {
    if (build === "portable")
      site.tamper(WORKER, (file) => `WebAssembly.validate = () => false;${file}`);
    const engine = await Engine.start(game);
    for (const line of readFileSync("crates/worker/tests/signature.jsonl", "utf8")
      .trim()
      .split("\n")) {
      const { request, reply } = JSON.parse(line);
      expect((await engine.ask(request)).reply, line).toEqual(reply);
    }
    expect(site.paths(/\.wasm$/)).toEqual(
      ["basic", build].map((name) => expect.stringContaining(`engine-${name}`)),
    );
    expect(await engine.memory()).toBeLessThan(128e6);
  });
}

const FAULTS = [
  { what: "is missing", file: WORKER, serve: () => undefined, message: "failed to load" },
  { what: "has no wasm", file: /engine-.*wasm$/, serve: () => "<html>", message: "failed to load" },
  { what: "crashes", file: WORKER, serve: () => CRASHES, message: "crashed" },
];

for (const { what, file, serve, message } of FAULTS) {
  test(`a worker that ${what} gives a message, and Retry goes on`, async ({
    game,
    site,
    expectedErrors,
  }) => {
    expectedErrors.push(/worker\.js|WebAssembly|crash/);
    const mend = site.tamper(file, serve);
    await game.page.setViewportSize({ width: 320, height: 568 });
    await game.open({ moves: "f5" });
    await expect(game.alert).toContainText(message);
    await expect(game.button("Retry")).toBeInViewport({ ratio: 1 });
    await expect(game.discs).toHaveCount(5);
    mend();
    await game.button("Retry").click();
    await expect(game.discs).toHaveCount(6);
    await expect(game.alert).toBeEmpty();
    await expect(game.page.locator(".square:focus")).toHaveCount(1);
  });
}

test("a worker that crashes once is restarted without a word", async ({
  game,
  site,
  expectedErrors,
}) => {
  expectedErrors.push(/crash/);
  const mend = site.tamper(WORKER, () => {
    mend();
    return CRASHES;
  });
  await game.open({ moves: "f5" });
  await expect(game.discs).toHaveCount(6);
  await expect(game.alert).toBeEmpty();
  expect(site.paths(WORKER)).toHaveLength(2);
});

for (const [what, script, message] of [
  ["hangs", HANGS, "stopped responding"],
  ["never says that it is ready", "", "failed to load"],
] as const) {
  test(`a worker that ${what} is restarted once, then reported`, async ({ game, page, site }) => {
    await page.clock.install();
    site.tamper(WORKER, () => script);
    const jobs = await countJobs(page);
    const attempts = async () => (script ? jobs() : site.paths(WORKER).length);
    await game.open();
    // Only now, since the app needs its timers to start.
    await page.clock.pauseAt(Date.now() + 3_600_000);
    await game.square("f5").click();
    await expect.poll(attempts).toBe(1);
    await page.clock.fastForward(60_000);
    await expect.poll(attempts).toBe(2);
    await expect(game.alert).toBeEmpty();
    await page.clock.fastForward(60_000);
    await expect(game.alert).toContainText(message);
    await expect(game.discs).toHaveCount(5);
  });
}

test("a late reply never lands on a changed game", async ({ game, page, site }) => {
  // Sits on the first job, and answers both when the second comes. f4 is legal after either move.
  const slow = `
    const answer = (id, square) =>
      postMessage(JSON.stringify({ done: { id, outcome: { Ok: { move: { square, nodes: 1 } } } } }));
    onmessage = (first) => {
      onmessage = (second) => {
        answer(JSON.parse(first.data).id, "f4");
        answer(JSON.parse(second.data).id, "d6");
      };
    };
    postMessage('"ready"');`;
  site.tamper(WORKER, () => slow);
  const jobs = await countJobs(page);
  await game.open({ moves: "f5" });
  await expect.poll(jobs).toBe(1);
  await game.button("Undo").click();
  await game.play("e6");
  await expect(game.discs).toHaveCount(6);
  expect((await game.saved()).game.moves).toBe("e6d6");
});

for (const button of ["Undo", "New game"]) {
  test(`${button} ends a long search at once`, async ({ game, page, site }) => {
    const mend = site.tamper(WORKER, () => HANGS);
    const jobs = await countJobs(page);
    await game.open({ level: "Master", moves: "f5" });
    await expect.poll(jobs).toBe(1);
    mend();
    await game.button(button).click();
    await expect(game.discs).toHaveCount(4);
    await game.choose("Easy");
    await game.play("d3");
    // The job goes to a new worker, without waiting out the old one's time limit.
    await expect(game.discs).toHaveCount(6);
    expect([await jobs(), site.paths(WORKER).length]).toEqual([2, 2]);
  });
}

for (const [what, serve, message] of [
  ["missing", () => undefined, "Part of the engine failed to load"],
  ["cut short", (file: Buffer) => file.subarray(0, 1000), "arrived damaged"],
  ["altered", (file: Buffer) => Buffer.from(file).fill(7, 5000, 5100), "arrived damaged"],
] as const) {
  test(`weights that are ${what} give a message and Retry`, async ({
    game,
    site,
    expectedErrors,
  }) => {
    expectedErrors.push(/weights-/);
    const mend = site.tamper(WEIGHTS, serve);
    await game.open({ level: "Expert", moves: "f5" });
    await expect(game.alert).toContainText(message);
    mend();
    await game.button("Retry").click();
    await expect(game.discs).toHaveCount(6);
  });
}
