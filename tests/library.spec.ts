import { expect, test } from "./support/fixtures.ts";
import { Game } from "./support/game.ts";
import { download, Games, pgnOf, saveWithRecent } from "./support/games.ts";
import { GAMES } from "./support/saves.ts";

const ONE_MOVE_FROM_A_WIN = { moves: GAMES.wipeout.slice(0, -2) };

test("a game that New game cuts short outlasts a reload, and is resumed", async ({
  game,
  games,
}) => {
  await game.open({ mode: "two_players" });
  await game.play("f5d6c3");
  await game.button("Undo").click();
  await game.button("New game").click();
  await game.reload();
  await games.visit();
  await expect(games.rows).toHaveText([/Two players Unfinished.*Undo used/]);
  await game.button("Resume").dblclick();
  await expect(game.square("d6")).toHaveAccessibleName("d6, light, last move");
  await games.visit();
  await expect(games.rows).toHaveText([/In progress/]);
});

test("a save of version 1 moves into the library, whole and once", async ({ game, games }) => {
  for (let time = 0; time < 2; time++) {
    await games.open(saveWithRecent(100));
    await expect.poll(async () => (await game.saved()).outbox).toEqual([]);
    await game.page.reload();
    await expect(games.library).toContainText("100 games");
  }
});

test("a game is edited, found, exported, deleted and brought back", async ({
  game,
  games,
  page,
}) => {
  await games.open();
  await games.importText(`${pgnOf(6)}`);
  const dialog = await games.edit("Player 2");
  await dialog.getByLabel("Dark player").fill("José O’Brien");
  await dialog.getByLabel("Date").fill("2024.03.09");
  await dialog.getByLabel("Note").fill("<b>Lost the corner</b>");
  await dialog.getByLabel("Event").fill("Club night");
  await page.keyboard.press("Enter");
  await expect(games.rows.nth(1).getByRole("button")).toBeFocused();

  // Another tab sees the edit once it is stored.
  const other = new Games(await game.secondTab());
  await other.open();
  await expect(other.library).toContainText("José");
  await other.game.page.close();
  await page.reload();
  for (const text of ["jose", "o'brien bo", "2024-03", "f5 f6 corner"]) {
    await games.search.fill(text);
    await expect(games.rows).toHaveText([/José O’Brien.*Club night.*2024-03-09\s+<b>Lost/]);
  }
  await games.edit("José");
  const file = await download(game, "Export PGN");
  expect([file.name, `${file.contents}`]).toEqual([
    "reversi-2024-03-09.pgn",
    expect.stringContaining('[Black "José O’Brien"]'),
  ]);

  await game.button("Delete").click();
  await expect(games.library).toContainText("No game matches.");
  await expect(game.button("Undo")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(games.rows).toHaveText([/Club night/]);
});

test("games are filtered, and a selection is exported and deleted", async ({ game, games }) => {
  await games.open(saveWithRecent(6));
  await games.importText(`${pgnOf(2)}`);
  await games.library.getByLabel("Result").selectOption("Draw");
  await expect(games.rows).toHaveCount(5);
  await games.library.getByLabel("Level").selectOption("Medium");
  await expect(games.rows).toHaveText(Array(3).fill(/Drew with Medium/));

  await game.button("Select").click();
  await game.button("Select all").click();
  await games.rows.first().getByRole("checkbox").uncheck();
  expect(`${(await download(game, "Export GGF")).contents}`.match(/GM\[/g)).toHaveLength(2);
  await game.button("Delete").click();
  await game.button("Show all").click();
  await games.library.getByLabel("Source").selectOption("Computer");
  await expect(games.library).toContainText("Found 4 of 6.");
});

test("a second tab's list follows the first's", async ({ game, games }) => {
  await game.open(ONE_MOVE_FROM_A_WIN);
  const other = new Games(await game.secondTab());
  await other.visit();
  await game.play("c7");
  await expect(other.rows).toHaveText([/Beat Medium/]);
  await games.visit();
  await games.edit("Beat Medium");
  await game.button("Delete").click();
  await expect(other.rows).toHaveCount(0);
});

test("a review knows whose game it is after another has begun", async ({ game, games, page }) => {
  await game.open(ONE_MOVE_FROM_A_WIN);
  await game.play("c7");
  await game.button("Rematch").click();
  await games.visit();
  await games.rows.getByRole("link").click();
  await page.reload();
  await expect(page.locator(".players")).toContainText("You");
});

test("with the database full, an import does not claim to be kept until it is", async ({
  game,
  games,
  page,
}) => {
  await games.open();
  const mend = await page.evaluateHandle(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...args) {
      const request = put.apply(this, args);
      request.onsuccess = () => this.transaction.abort();
      return request;
    };
    // Not sooner than Retry is pressed, or the page's own next try could take the button away.
    const mend = () => Object.assign(IDBObjectStore.prototype, { put });
    return () => addEventListener("click", mend, { capture: true });
  });
  await games.importText(`${pgnOf(2)}`);
  await expect(games.outcome).toContainText("could not be kept");
  await expect(page.getByText("Storage is full")).toBeVisible();
  await mend.evaluate((mend) => void mend());
  await game.button("Retry").click();
  await expect(games.outcome).toHaveText("2 games are now in your library.");
  await expect(page.getByText("Storage is full")).toBeHidden();
  await page.reload();
  await expect(games.rows).toHaveCount(2);
});

test("without IndexedDB the game plays on, and the page says what is not kept", async ({
  game,
  games,
  page,
}) => {
  await page.addInitScript(() => Object.defineProperty(window, "indexedDB", { value: undefined }));
  await game.open(ONE_MOVE_FROM_A_WIN);
  await game.play("c7");
  await game.button("Rematch").click();
  await game.reload();
  await games.visit();
  await expect(games.rows).toHaveText([/Beat Medium/]);
  await expect(page.getByText("Only your last 200 played games are kept")).toBeVisible();
});

test("where persistence is not granted, a backup is offered once", async ({
  game,
  games,
  page,
}) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => false;
  });
  const advice = page.getByText("This browser may erase your games");
  await games.open();
  await expect(games.library).toContainText("is kept here");
  await expect(advice).toBeHidden();
  await games.importText(`${pgnOf(2)}`);
  expect(`${(await download(game, "Export a backup")).contents}`).toContain("Player 2");
  await page.reload();
  await expect(games.rows).toHaveCount(2);
  await expect(advice).toBeHidden();
});

test("a backup over 1 MiB is still a backup", async ({ browser, game, games }) => {
  await games.open();
  await games.importFile(pgnOf(12_000));
  await game.button("Keep all 12,000").click();
  await expect(games.outcome).toContainText("12,000 games");
  const backup = await games.backUp();
  expect(backup.contents.length).toBeGreaterThan(1 << 20);

  const page = await browser.newPage({ serviceWorkers: "block" });
  const there = new Games(new Game(page, game.url));
  await there.open();
  await there.importFile(backup.contents, "Import backup");
  await expect(there.outcome).toHaveText("Backup imported. It added 12,000 games.");
  await page.close();
});

test("Back keeps what is typed in the edit dialog, and Esc does not", async ({
  game,
  games,
  page,
}) => {
  await game.open(saveWithRecent(1));
  await games.visit();
  await (await games.edit("Medium")).getByLabel("Note").fill("Discarded");
  await page.keyboard.press("Escape");
  const note = (await games.edit("Medium")).getByLabel("Note");
  await expect(note).toHaveValue("");
  await note.fill("Mind the corners");
  await page.goBack();
  await expect(game.board).toBeVisible();
  await page.goForward();
  await expect(games.rows).toHaveText([/Mind the corners/]);
});

test("an unfinished game's row asks before its review takes it out of the record", async ({
  game,
  games,
  page,
  review,
}) => {
  await game.open(ONE_MOVE_FROM_A_WIN);
  await game.button("New game").click();
  await games.visit();
  await games.rows.getByRole("link").click();
  await expect(page.getByRole("dialog")).toContainText("will stay out of your record");
  await game.expectAccessible();
  await game.button("Cancel").click();
  await expect(games.rows.getByRole("link")).toBeFocused();
  await page.keyboard.press("Enter");
  await page.getByRole("link", { name: "Review game" }).click();
  await expect(review.commentary).toBeVisible();
  await page.goBack();
  await game.button("Resume").click();
  await expect(game.status).toContainText("Not counted in your record");
});

test("Cancel drops what was typed, though it was exported and the tab was hidden", async ({
  game,
  games,
  page,
}) => {
  await games.open(saveWithRecent(1));
  await (await games.edit("Medium")).getByLabel("Event").fill("Draft");
  expect(`${(await download(game, "Export PGN")).contents}`).toContain("Draft");
  await page.evaluate(() =>
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true })),
  );
  await game.button("Cancel").click();
  await page.reload();
  await expect(games.rows).toHaveText([/Beat Medium/]);
  await expect(games.rows).not.toContainText("Draft");
});

test("Safari's Esc that ends a Japanese conversion leaves the dialog as it is", async ({
  games,
}) => {
  await games.open(saveWithRecent(1));
  const note = (await games.edit("Medium")).getByLabel("Note");
  await note.fill("隅");
  await note.dispatchEvent("keydown", { key: "Escape", keyCode: 229, bubbles: true });
  await note.press("!");
  await expect(note).toHaveValue("隅!");
});

test("saving a game that another tab has deleted brings it back", async ({ game, games }) => {
  await games.open(saveWithRecent(1));
  await (await games.edit("Medium")).getByLabel("Note").fill("Worth keeping");
  const other = new Games(await game.secondTab());
  await other.visit();
  await other.edit("Medium");
  await other.game.button("Delete").click();
  await expect(game.page.getByText("Recently deleted (1)")).toBeVisible();
  await game.button("Save").click();
  await expect(other.rows).toHaveText([/Worth keeping/]);
});
