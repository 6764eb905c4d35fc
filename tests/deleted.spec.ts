import { expect, test } from "./support/fixtures.ts";
import { pgnOf, saveWithRecent } from "./support/games.ts";

const DAY = 24 * 60 * 60 * 1000;

test("a deleted game waits through a reload, and is restored or erased", async ({
  game,
  games,
  page,
}) => {
  await games.open();
  await games.importText(`${pgnOf(3)}`);
  await expect(games.rows).toHaveCount(3);
  await expect(games.search, "a short list has no filters").toHaveCount(0);
  await game.button("Select").click();
  await game.button("Select all").click();
  await game.button("Delete").click();
  await page.reload();
  const summary = page.getByText("Recently deleted");
  await summary.click();
  await expect(games.deleted).toHaveText(Array(3).fill(/30 days left/));
  await game.expectAccessible();

  await page.getByRole("button", { name: /^Restore: .*Player 2/ }).click();
  await expect(games.rows).toHaveText([/Player 2/]);
  await expect(summary).toBeFocused();

  await game.button("Erase all").click();
  await expect(page.getByRole("dialog")).toContainText("Erase 2 games for good?");
  await game.expectAccessible();
  await game.button("Erase").click();
  await expect(summary).toBeHidden();
  await expect(page.getByRole("heading", { name: "Your games" })).toBeFocused();
  expect(`${(await games.backUp()).contents}`).not.toContain("Player 1");
});

test("after thirty days it is gone, and a backup that holds it offers Restore", async ({
  game,
  games,
  page,
}) => {
  await games.open(saveWithRecent(1));
  const backup = await games.backUp();
  await games.edit("Medium");
  await game.button("Delete").click();
  await expect(page.getByText("Recently deleted (1)")).toBeVisible();
  await page.clock.setSystemTime(Date.now() + 30 * DAY);
  await page.reload();
  await expect(games.library).toContainText("is kept here");
  await expect(page.getByText("Recently deleted")).toBeHidden();

  await games.importFile(backup.contents, "Import backup");
  await expect(games.outcome).toContainText("It holds 1 game that was deleted here.");
  await game.button("Restore").click();
  await expect(games.outcome).toHaveText("Backup imported. It added 1 game.");
  await expect(games.rows).toHaveText([/Beat Medium/]);
});

test("Delete leaves the ticked games that a search has hidden", async ({ game, games }) => {
  await games.open();
  await games.importText(`${pgnOf(6)}`);
  await game.button("Select").click();
  await game.button("Select all").click();
  await games.search.fill("player 2");
  await game.button("Delete").click();
  await games.search.clear();
  await expect(games.rows).toHaveText([1, 3, 4, 5, 6].map((it) => new RegExp(`Player ${it}`)));
});
