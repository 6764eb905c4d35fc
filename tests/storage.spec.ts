import { readFileSync } from "node:fs";
import { expect, test } from "./support/fixtures.ts";
import { GAMES, saveOf } from "./support/saves.ts";

const ONE_MOVE_FROM_A_WIN = { moves: GAMES.wipeout.slice(0, -2) };

test("the choices and the game outlast a reload", async ({ game }) => {
  await game.open();
  await game.choose("Casual", "Light");
  await expect(game.discs).toHaveCount(5);
  const board = await game.board.ariaSnapshot();
  await game.reload();
  await expect(game.choices).toHaveText("Casual · Light");
  expect(await game.board.ariaSnapshot()).toBe(board);
});

test("a reload while the computer thinks resumes its turn", async ({ game, site }) => {
  const mend = site.tamper(/worker\.js$/, () => "");
  await game.open();
  await game.play("f5");
  await expect(game.status).toHaveText("Medium is thinking…");
  mend();
  await game.reload();
  await expect(game.discs).toHaveCount(6);
});

const BROKEN_STORAGE = {
  blocked: () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    }),
  absent: () => Object.defineProperty(window, "localStorage", { value: null }),
  full: () => {
    for (let size = 1 << 23; size >= 1; size >>= 1) {
      try {
        localStorage.setItem(`${size}`, "x".repeat(size));
      } catch {}
    }
  },
};

for (const [how, breakStorage] of Object.entries(BROKEN_STORAGE)) {
  test(`with storage ${how} the game plays on, and says once that it is not saved`, async ({
    game,
    page,
  }) => {
    await page.addInitScript(breakStorage);
    await game.open();
    await game.play("f5");
    await expect(game.alert).toContainText("not saved");
    await game.button("OK").click();
    await game.legalSquares.first().click();
    await expect(game.discs).toHaveCount(8);
    await expect(game.alert).toBeEmpty();
  });
}

test("a failed write is tried again, and the notice lasts as long as the fault", async ({
  game,
  page,
}) => {
  await game.open({ mode: "two_players" });
  for (const [square, moves] of [
    ["f5", "f5"],
    ["d6", "f5d6"],
  ] as const) {
    await page.evaluate(BROKEN_STORAGE.full);
    await game.play(square);
    await expect(game.alert).toContainText("not saved");
    await page.evaluate(() => {
      for (const key of Object.keys(localStorage)) if (Number(key)) localStorage.removeItem(key);
    });
    await expect(game.alert).toBeEmpty();
    expect((await game.saved()).game.moves).toBe(moves);
  }
});

test("a damaged save keeps what is sound, and a copy of itself", async ({ game, page }) => {
  const damaged = saveOf({ level: "Hard", moves: "f5d6a1c3" });
  await game.open(damaged);
  await expect(game.alert).toContainText("damaged");
  await game.expectAccessible();
  await expect(game.choices).toHaveText("Hard · Dark");
  await expect(game.discs).toHaveCount(6);
  expect(await page.evaluate(() => localStorage.getItem("reversi.damaged"))).toBe(damaged);
});

test("a save from a newer version is left as it is", async ({ game }) => {
  await game.open('{"version":4,"board":"hexagonal"}');
  await expect(game.alert).toContainText("newer version");
  await game.play("f5");
  await expect(game.discs).toHaveCount(6);
  expect(await game.saved()).toEqual({ version: 4, board: "hexagonal" });
});

test("a second tab follows the game, and both wins are kept", async ({ game }) => {
  await game.open(ONE_MOVE_FROM_A_WIN);
  const other = await game.secondTab();
  await game.play("c7");
  await expect(other.status).toContainText("You win 13–0");
  await other.choose("Hard");
  await expect(game.choices).toHaveText("Hard · Dark");
  for (const tab of [game, other]) await tab.expectRecord("Overall", 1, 1);
});

test("a game won in two tabs at once counts once", async ({ game }) => {
  await game.open(ONE_MOVE_FROM_A_WIN);
  const tabs = [game, await game.secondTab()];
  await Promise.all(tabs.map((tab) => tab.square("c7").dispatchEvent("click")));
  for (const tab of tabs) await tab.expectRecord("Overall", 1, 1, 1, 13, 13);
});

test("three tabs that end one game at once send its score once", async ({ context, game }) => {
  const scores: unknown[] = [];
  await context.exposeFunction("hearScore", (score: unknown) => scores.push(score));
  await context.addInitScript(
    `addEventListener("reversi:score", (it) => hearScore(it.detail.score))`,
  );
  await game.open(ONE_MOVE_FROM_A_WIN);
  const tabs = [game, await game.secondTab(), await game.secondTab()];
  for (const tab of tabs) {
    // No tab sees another's write, as happens when they are a moment apart.
    await tab.page.evaluate(() => Object.assign(Storage.prototype, { getItem: () => null }));
  }
  for (const tab of tabs) {
    await tab.play("c7");
    await expect(tab.status).toContainText("You win");
    await tab.page.evaluate(() => navigator.locks.query());
  }
  await expect.poll(() => scores).toEqual([13]);
});

test("a tab that missed the news does not write over another's win", async ({ game, page }) => {
  await page.addInitScript(() =>
    addEventListener("storage", (event) => event.stopImmediatePropagation()),
  );
  await game.open(ONE_MOVE_FROM_A_WIN);
  const other = await game.secondTab();
  await other.play("c7");
  await game.button("New game").click();
  await expect(other.discs).toHaveCount(4);
  for (const tab of [game, other]) await tab.expectRecord("Overall", 1, 1);
});

test("the cards of an earlier save move to the progress, and out of every move's way", async ({
  game,
  page,
}) => {
  await game.store(readFileSync("crates/save/tests/data/save-v2.json", "utf8"));
  await page.goto(`${game.url}#practice`);
  await expect(page.locator(".deck")).toContainText("1 position is due");
  expect([(await game.saved()).deck, (await game.cards()).length]).toEqual([[], 1]);
});
