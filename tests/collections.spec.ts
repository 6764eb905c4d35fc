import { expect, test } from "./support/fixtures.ts";
import { type Games, pgnOf } from "./support/games.ts";
import { GAMES } from "./support/saves.ts";

/** `Player 1` to `Player 120` have Dark against Bo. The odd ones win with f5 f4, and the others draw. */
async function collect(games: Games): Promise<void> {
  await games.open();
  await games.importFile(pgnOf(120, (number) => (number % 2 ? GAMES.wipeout : GAMES.draw)));
  await games.list.getByLabel("Name of the collection").fill("Club");
  await games.game.button("Keep all 120").click();
  await expect(games.outcome).toContainText("120 games are now a collection.");
}

test("a large import stays apart from the player's games, and is deleted as one", async ({
  game,
  games,
  page,
}) => {
  await collect(games);
  await page.reload();
  await expect(games.library).toContainText("is kept here");
  const shelf = page.getByRole("combobox", { name: "Collection" });
  await shelf.selectOption("Club");
  await page.getByRole("searchbox").fill("parallel");
  await expect(page.getByText("Found 60 of 120.")).toBeVisible();
  await page.getByText("Rename, export or delete").click();
  await game.expectAccessible();
  await game.button("Delete collection").click();
  await expect(page.getByText("120 games deleted.")).toBeVisible();
  await page.reload();
  await page.getByText("Recently deleted (1)").click();
  await game.button("Restore: Club").click();
  await expect(shelf).toContainText("Club");
});

test("on a phone the explorer is a tab, with filters, and leads to a game at that move", async ({
  game,
  games,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await collect(games);
  await page.getByRole("link", { name: "Explore" }).click();
  await expect(game.radio("Explorer")).toBeChecked();
  await game.play("f5");
  const moves = page.getByRole("list", { name: "Moves from here" });
  await expect(moves.getByRole("button", { name: /^f4/ })).toHaveText(/f4−\dParallel 50%0%/);
  await page.locator(".scope summary").click();
  await page.getByRole("combobox", { name: "Player" }).fill("Player 7");
  await expect(page.locator(".scope summary")).toContainText("Player 7 · 1 game");
  await game.expectAccessible();
  await page.getByRole("link", { name: /^Player 7 vs Bo/ }).click();
  await expect(page).toHaveURL(/dark=Player%207.*at=1$/);
  await expect(game.discs).toHaveCount(5);
  await page.getByRole("link", { name: "Games", exact: true }).click();
  await page.getByRole("combobox", { name: "Collection" }).selectOption("Your games");
  await expect(games.library).toContainText("is kept here");
});

test("a player's page has their results, and their games count once the name is claimed", async ({
  game,
  games,
  page,
}) => {
  await collect(games);
  await page.getByRole("searchbox").fill("bo");
  await page.getByRole("link", { name: "Bo 120 games" }).click();
  const light = page.getByRole("region", { name: "As Light" });
  await expect(light).toContainText("120 games: 0 won, 60 drawn, 60 lost");
  await expect(light.getByRole("link", { name: /^Parallel. 60 games/ })).toBeVisible();
  await game.expectAccessible();
  await page.getByLabel("This is me").check();
  await page.goto(`${game.url}#progress`);
  await page.reload();
  await expect(page.getByText("120 of your games are not reviewed yet.")).toBeVisible();

  await games.visit();
  await game.button("Your names").click();
  await game.button("Remove: Bo").click();
  await page.goto(`${game.url}#progress`);
  await expect(page.getByRole("link", { name: "Play a game" })).toBeVisible();
});

test("a game that is tapped in can be filed, and the result filter then finds it", async ({
  game,
  games,
  page,
  review,
}) => {
  await games.open();
  await games.importText(`${pgnOf(6)}`);
  await expect(games.rows).toHaveCount(6);
  await review.open("#game=&analysis=new");
  await game.play(GAMES.wipeout);
  await expect(review.commentary).toContainText("Tournaments give the empty squares to the winner");
  await expect(page.getByText(/Next mistake|Mean loss|Key moments/i)).toHaveCount(0);
  await game.button("File as a played game").click();
  await page.getByLabel("Dark player").fill("Ann");
  await game.readWhatAppeared();
  await game.button("Save").click();
  await expect(games.rows.first()).toContainText("Ann");
  await page.getByRole("combobox", { name: "Result" }).selectOption("Dark won");
  await expect(page.getByText("Found 1 of 7.")).toBeVisible();
});

test("a set of problems shows each one's title and side to move", async ({ games }) => {
  const board = "OOOOOOOXXXXOOOOXOXOXOXOXOOXOXOOX-OOXOXOX-OXXXOOXO-XXXXOX-XXXXX--";
  await games.open();
  await games.importText(
    `Problem 1: Black to move\n${board}\n\nProblem 2: White to move\n${board}`,
  );
  await expect(games.rows).toHaveText([/^Problem 1 Dark to move/, /^Problem 2 Light to move/]);
});
