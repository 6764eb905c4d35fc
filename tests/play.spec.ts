import { expect, test } from "./support/fixtures.ts";
import { gate } from "./support/gate.ts";
import { GAMES, LEVELS } from "./support/saves.ts";

test("a first visit is ready to play: Dark against Medium", async ({ game }) => {
  await game.open();
  await expect(game.choices).toHaveText("Medium · Dark");
  await expect(game.page.locator(".side")).toHaveText([/^You Dark/, /^Medium Light/]);
  await expect(game.status).toHaveText("Your move");
  await expect(game.button("Undo")).toBeDisabled();
  await expect(game.legalSquares).toHaveCount(4);
  for (const label of ["d3, empty, legal move", "a1, empty", "d4, light", "e4, dark"]) {
    await expect(game.button(label)).toBeVisible();
  }
});

test("a whole game against the computer is played and counted once", async ({ game }) => {
  await game.hurry();
  await game.open();
  await game.playToTheEnd();
  await expect(game.status).toContainText(/(You win|Medium wins|Draw,) \d+–\d+/);
  await expect(game.button("Undo")).toHaveCount(0);
  await game.reload();
  await game.expectRecord("Medium", 1);
  await game.expectRecord("Overall", 1);
});

test("two players play a whole game, which is not in the record", async ({ game }) => {
  await game.open();
  await game.choose("Two players");
  await game.play("f5");
  await expect(game.square("f5")).toHaveAccessibleName("f5, dark, last move");
  await expect(game.status).toHaveText("Light to move");
  await expect(game.page.locator(".side")).toHaveText([/Dark\s+4 discs$/, /Light\s+1 .*to move/]);
  await game.play(GAMES.draw.slice(2));
  await expect(game.status).toContainText("Draw, 32–32");
  await expect(game.results).toHaveCount(0);
});

for (const level of LEVELS) {
  test(`${level} opens the game when the player takes Light`, async ({ game, site }) => {
    await game.open();
    await game.choose(level, "Light");
    await expect(game.discs).toHaveCount(5);
    await expect(game.status).toHaveText("Your move");
    await expect(game.button("Undo")).toBeDisabled();
    const hasWeights = site.paths(/^weights-/).length > 0;
    expect(hasWeights).toBe(level === "Expert" || level === "Master");
    expect(site.paths(/book\.bin$/).length > 0).toBe(level === "Master");
  });
}

test("a tap plays nothing on an illegal square or in the computer's turn", async ({
  game,
  site,
}) => {
  const { promise: released, resolve: release } = gate();
  site.tamper(/worker\.js$/, (file) => released.then(() => file));
  await game.open();
  for (const name of ["a1", "d4", "f5", "f6", "d3"]) await game.square(name).click({ force: true });
  await expect(game.status).toHaveText(/thinking|Downloading/);
  expect((await game.saved()).game.moves).toBe("f5");
  release();
  await expect(game.discs).toHaveCount(6);
});

test("a pass is shown and said, and stays until the next move", async ({ game }) => {
  await game.open({ mode: "two_players", moves: GAMES.darkPasses.slice(0, -2) });
  await game.play("h6");
  await expect(game.status).toContainText("Dark has no move and passes");
  await expect(game.announcement).toHaveText(
    /plays h6.*Dark has no move and passes. Light to move/,
  );
  await game.reload();
  await expect(game.status).toContainText("Dark has no move and passes");
  await game.play("c5");
  await expect(game.status).not.toContainText("passes");
});

test("Undo works after a reload, and the same move gets the same reply", async ({ game }) => {
  await game.open({ level: "Easy" });
  await game.play("f5");
  await expect(game.discs).toHaveCount(6);
  const { moves } = (await game.saved()).game;
  await game.reload();
  await game.button("Undo").click();
  await expect(game.discs).toHaveCount(4);
  await expect(game.announcement).toHaveText("Undo: took back f5. Your move.");
  await expect(game.button("Undo")).toBeFocused();
  await game.play("f5");
  await expect(game.discs).toHaveCount(6);
  expect((await game.saved()).game.moves).toBe(moves);
});

test("changing a choice asks before it discards moves", async ({ game, page }) => {
  await game.open({ moves: "f5d6" });
  await game.openSheet("choices");
  await game.radio("Hard").click();
  await expect(page.getByRole("dialog", { name: "Start a new game?" })).toBeVisible();
  await game.expectAccessible();
  await page.keyboard.press("Escape");
  await expect(game.radio("Medium")).toBeChecked();
  await expect(game.discs).toHaveCount(6);

  await game.radio("Hard").click();
  await game.button("Start new game").click();
  await expect(game.radio("Hard")).toBeChecked();
  await expect(game.discs).toHaveCount(4);
});

test("a game cut short by New game can be brought back", async ({ game }) => {
  await game.open({ moves: "f5d6" });
  await game.button("New game").dblclick();
  await expect(game.discs).toHaveCount(4);
  await game.button("Bring back the last game").click();
  await expect(game.square("d6")).toHaveAccessibleName("d6, light, last move");
  await game.button("New game").click();
  await game.reload();
  await expect(game.status).toContainText("Your last game is kept under Games");
});

test("a win goes into the record and out as a score event", async ({ game, page }) => {
  await game.open({ level: "Hard", moves: GAMES.wipeout.slice(0, -2) });
  const scores = await page.evaluateHandle(() => {
    const seen: unknown[] = [];
    addEventListener("reversi:score", (event) => seen.push((event as CustomEvent).detail));
    return seen;
  });
  await game.play("c7");
  await expect(game.status).toContainText("You win 13–0");
  await expect(game.announcement).toContainText("You win 13–0");
  await game.expectRecord("Hard", 1, 1, 1, 13, 13);
  expect(await scores.jsonValue()).toEqual([{ type: "reversi:score", score: 13, level: "hard" }]);
});
