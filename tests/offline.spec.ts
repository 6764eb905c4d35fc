import { expect, test } from "./support/fixtures.ts";
import { Game } from "./support/game.ts";
import { gate } from "./support/gate.ts";
import { GAMES, LEVELS } from "./support/saves.ts";
import { SECOND_RELEASE, type Site } from "./support/site.ts";

test.use({ serviceWorkers: "allow" });

async function cached(game: Game): Promise<void> {
  await game.page.waitForFunction(() => navigator.serviceWorker.controller);
}

function releaseOf(game: Game): Promise<string | null> {
  return game.page.locator("html").getAttribute("data-app");
}

/** The page looks for a release whenever it comes back into view. */
async function comeBack(game: Game): Promise<void> {
  await game.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
}

/** As another app on the same origin does when it clears every cache but its own. */
async function wipeCaches(game: Game): Promise<void> {
  await game.page.evaluate(async () => {
    for (const name of await caches.keys()) await caches.delete(name);
  });
}

/** The page is the last file to be cached. */
async function refilled(game: Game): Promise<void> {
  await expect.poll(() => game.page.evaluate(async () => !!(await caches.match("./")))).toBe(true);
}

/** Needs a new worker and the weights, and checks that the worker is of the page's own release. */
async function playExpert(game: Game): Promise<void> {
  const discs = await game.discs.count();
  await game.crashWorkers();
  await game.legalSquares.first().click();
  await expect(game.discs).toHaveCount(discs + 2);
  expect(game.page.workers().at(-1)?.url()).toContain(await releaseOf(game));
}

test("the site can be installed", async ({ game, page, context }) => {
  await game.open();
  await cached(game);
  const { installabilityErrors } = await (await context.newCDPSession(page)).send(
    "Page.getInstallabilityErrors",
  );
  // Playwright's profiles are private ones.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
});

test("after one visit, every level and review work with the server gone", async ({
  game,
  site,
}) => {
  await game.open();
  await cached(game);
  await site.stop();
  await game.reload();
  await game.openSheet("choices");
  await game.radio("Light").check();
  for (const level of LEVELS) {
    await game.radio(level).check();
    await expect.poll(async () => (await game.saved()).settings.level).toBe(level);
    await expect(game.discs).toHaveCount(5);
  }
  await game.open({ moves: GAMES.wipeout });
  await game.review();
});

const HOSTS: [habit: string, address: string, setUp: (site: Site) => void][] = [
  ["redirects the folder to index.html", "", (site) => site.redirects.set("", "index.html")],
  [
    "redirects index.html to the folder",
    "index.html",
    (site) => site.redirects.set("index.html", ""),
  ],
  ["has no directory index", "index.html", (site) => Object.assign(site, { index: undefined })],
];

for (const [habit, address, setUp] of HOSTS) {
  test(`a host that ${habit} serves a second visit, and one offline`, async ({ page, site }) => {
    setUp(site);
    const game = new Game(page, site.url + address);
    await game.open();
    await cached(game);
    await game.open();
    await site.stop();
    for (const either of ["", "index.html"]) await new Game(page, site.url + either).open();
    await game.play("f5");
    await expect(game.discs).toHaveCount(6);
  });
}

for (const [when, goOn] of [
  ["on the next visit", (game: Game) => game.reload()],
  ["under an open tab", comeBack],
] as const) {
  test(`wiped caches are filled again ${when}`, async ({ game, site }) => {
    await game.open({ level: "Expert" });
    await cached(game);
    await wipeCaches(game);
    await goOn(game);
    await refilled(game);
    await site.stop();
    await game.reload();
    await game.play("f5");
    await expect(game.discs).toHaveCount(6);
  });
}

test("an installed app starts after a wipe, on a host with no directory index", async ({
  game,
  page,
  site,
}) => {
  site.index = undefined;
  await new Game(page, `${site.url}index.html`).open();
  await cached(game);
  await wipeCaches(game);
  await game.open();
  await refilled(game);
});

test("the help says that the site is ready for offline use only while it is", async ({
  game,
  page,
  site,
}) => {
  const ready = page.locator(".help").getByText("Ready for offline use");
  const { promise: released, resolve: release } = gate();
  const asked = gate();
  site.tamper(/^weights-/, (file) => {
    asked.resolve();
    return released.then(() => file);
  });
  await page.goto(`${game.url}#help`);
  await asked.promise;
  await expect(ready).toHaveCount(0);
  release();
  await expect(ready).toHaveCount(1);

  await site.stop();
  await page.reload();
  await expect(ready).toHaveCount(1);
  await wipeCaches(game);
  await comeBack(game);
  await expect(ready).toHaveCount(0);
});

test("a first download that fails is tried again when the connection returns", async ({
  game,
  page,
  site,
}) => {
  const mend = site.tamper(/^weights-/, () => "cut short");
  await game.open();
  await expect.poll(() => site.paths(/^weights-/).length).toBeGreaterThan(1);
  await expect
    .poll(() => page.evaluate(async () => !(await navigator.serviceWorker.getRegistration())))
    .toBe(true);
  mend();
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await cached(game);
});

test("a release is offered, keeps the game, and leaves an old tab working", {
  tag: "@slow",
}, async ({ game, site, expectedErrors }) => {
  expectedErrors.push(/crash/);
  await game.open({ level: "Expert", moves: "f5d6", countVisits: false });
  await cached(game);
  const first = await releaseOf(game);
  const old = await game.secondTab();

  site.folder = SECOND_RELEASE;
  await comeBack(game);
  await expect(game.button("Update")).toBeVisible();
  await playExpert(game);
  await game.reload();
  expect(await releaseOf(game), "a reload is not a yes").toBe(first);

  const board = await game.board.ariaSnapshot();
  await Promise.all([game.page.waitForEvent("load"), game.button("Update").click()]);
  await expect(game.board).toMatchAriaSnapshot(board);
  const second = await releaseOf(game);
  expect(second).not.toBe(first);
  await playExpert(game);

  // The host no longer has the old tab's files.
  await expect(old.discs).toHaveCount(10);
  expect(await releaseOf(old)).toBe(first);
  await playExpert(old);
  await expect(old.button("Update")).toBeVisible();

  await old.page.close();
  await game.reload();
  await expect
    .poll(() => game.page.evaluate(() => caches.keys()))
    .toEqual([expect.stringContaining(`${second}`)]);
  await expect(game.button("Update")).toBeHidden();
});

test("Update asks first while a game is not saved", { tag: "@slow" }, async ({
  game,
  page,
  site,
}) => {
  await game.open({ mode: "two_players", countVisits: false });
  await cached(game);
  const first = await releaseOf(game);
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await game.play("f5");
  site.folder = SECOND_RELEASE;
  await comeBack(game);

  const questions: string[] = [];
  page.on("dialog", (dialog) =>
    questions.push(dialog.message()) === 1 ? dialog.dismiss() : dialog.accept(),
  );
  await game.button("Update").click();
  expect([await releaseOf(game), await game.discs.count()]).toEqual([first, 5]);
  await Promise.all([page.waitForEvent("load"), game.button("Update").click()]);
  expect(await releaseOf(game)).not.toBe(first);
  expect(questions).toEqual(Array(2).fill(expect.stringContaining("Update anyway?")));
});

test("a release that is only half uploaded is not taken", { tag: "@slow" }, async ({
  game,
  site,
}) => {
  await game.open({ level: "Expert" });
  await cached(game);
  site.folder = SECOND_RELEASE;
  const mend = site.tamper(/reversi_bg\.wasm$/, (file) => file.subarray(0, 100));
  const fate = await game.page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing;
    if (worker) await new Promise((settled) => worker.addEventListener("statechange", settled));
    return registration.waiting?.state;
  });
  expect(fate).toBeUndefined();
  await expect(game.button("Update")).toBeHidden();

  mend();
  await comeBack(game);
  await expect(game.button("Update")).toBeVisible();
});
