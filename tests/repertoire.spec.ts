import type { Page } from "@playwright/test";
import { expect, test } from "./support/fixtures.ts";
import { Game } from "./support/game.ts";
import { download, Games } from "./support/games.ts";
import { GAMES } from "./support/saves.ts";

const PGN = "1. f5 d6 (1... f6 2. e6 f4 3. g3) 2. c3 d3 3. c4 *";

async function importLines({ page, url }: Game, text: string): Promise<void> {
  await page.goto(`${url}#openings`);
  const chooser = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Import PGN or SGF" }).click();
  await (await chooser).setFiles({ name: "lines", mimeType: "", buffer: Buffer.from(text) });
  await expect(notice(page)).not.toBeEmpty();
}

function notice(page: Page) {
  return page.locator(".repertoire-notice");
}

function lines(page: Page) {
  return page.locator(".lines li");
}

test("a file fills the repertoire, which warns, lists its gaps, and goes out and in again", async ({
  game,
  page,
}) => {
  await importLines(game, PGN);
  await expect(notice(page)).toContainText("9 moves added to your Dark repertoire.");
  await expect(lines(page).filter({ hasText: "Tiger" })).toContainText(/c4 [+−]?\d/);
  await expect(page.getByRole("link", { name: /g3 loses about \d discs/ })).toBeVisible();
  await game.expectAccessible();
  await page.locator(".gaps").getByRole("button").first().click();
  await expect(notice(page)).toContainText("2 moves added");
  await game.readWhatAppeared();
  await game.button("Undo").click();

  for (const form of ["PGN", "SGF"]) {
    await importLines(game, `${(await download(game, `Export ${form}`)).contents}`);
    await expect(notice(page)).toContainText("has that already");
    await game.button("OK").click();
  }
  await importLines(game, "Dear diary");
  await expect(notice(page)).toContainText("Could not import.");
  await expect(lines(page)).toHaveCount(2);
});

test("the chosen side is remembered, and a named opening is extended by the book", async ({
  game,
  page,
}) => {
  await page.goto(`${game.url}#openings`);
  await game.radio("Light").check();
  await game.button("Add: Tiger").click();
  await expect(game.button("Added: Tiger")).toBeInViewport();
  await expect(notice(page)).toContainText("added to your Light repertoire");
  await page.reload();
  await expect(game.radio("Light")).toBeChecked();
  await expect.poll(() => lines(page).count()).toBeGreaterThan(1);
  await page.getByRole("link", { name: "Learn", exact: true }).first().click();
  await page.getByRole("link", { name: /Your Light repertoire/ }).click();
  await expect(game.announcement).toContainText("Play your repertoire as Light. Dark plays");
});

test("a drill refuses another move, and a practice game goes on from its end", async ({
  game,
  page,
}) => {
  await game.hurry();
  await importLines(game, "f5 f6 e6 f4 e3");
  await page.getByRole("link", { name: "Drill", exact: true }).click();
  await game.play("f5c4");
  await expect(game.announcement).toContainText("c4 is not in your repertoire");
  await game.expectAccessible();
  await game.play("e6e3");
  await expect(page.getByText("No move is due.")).toBeVisible();
  await game.readWhatAppeared();
  await game.button("Play on").click();
  await expect(game.status).toContainText("Practice");
  expect((await game.saved()).game.moves).toMatch(/^f5f6e6f4e3/);
});

test("the computer plays into it, however the player turns it", async ({ game }) => {
  await game.hurry();
  await importLines(game, "f5 f4 e3 d2 e2");
  await game.button("Try in a game").click();
  await expect(game.status).toContainText("keeps to your repertoire");
  await game.play("c4d6");
  await expect.poll(async () => (await game.saved()).game.moves).toBe("c4c5d6e7");
});

test("a line is added on a board, a game says where it left, and a backup has it all", async ({
  browser,
  game,
  games,
  page,
}) => {
  await games.open({ moves: GAMES.wipeout });
  await page.goto(`${game.url}#game=&explore`);
  await game.play("f5d6c3");
  await game.button("Add this line (Dark)").click();
  await expect(notice(page)).toContainText("3 moves added");

  await game.button("Remove this move").click();
  await page.goto(`${game.url}#openings`);
  await page.reload();
  await page.getByText("Recently removed").click();
  await game.button("Restore: 1 move, from 3. c3").click();

  await page.goto(`${game.url}#game=${GAMES.wipeout}&at=9`);
  await game.radio("Dark").first().check();
  const departure = page.locator(".departure");
  await expect(departure).toContainText("Light left your repertoire with 2. f4.");
  await game.button("Add e3").click();
  await expect(departure).toContainText("You left your repertoire with 3. c3. It has e3.");
  await game.readWhatAppeared();
  await page.getByRole("link", { name: "Drill it" }).click();
  await game.play("e3");
  await expect(game.announcement).toContainText("Yes, e3");

  await games.visit();
  const backup = await games.backUp();
  const other = new Games(new Game(await browser.newPage({ serviceWorkers: "block" }), game.url));
  await other.open();
  await other.importFile(backup.contents, "Import backup");
  await expect(other.outcome).toContainText("Your repertoire has 5 more moves.");
  await other.game.page.close();
});

test("a book that fails to load is reported, and Retry fetches it", async ({
  expectedErrors,
  game,
  page,
}) => {
  expectedErrors.push(/book\.bin/);
  await page.route("**/book.bin", (route) => route.abort(), { times: 1 });
  await importLines(game, PGN);
  await expect(page.getByText("The opening book could not be loaded.")).toBeVisible();
  await game.button("Retry").click();
  await expect(page.getByText("Costly moves")).toBeVisible();
});
