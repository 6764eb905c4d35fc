import { expect, test } from "./support/fixtures.ts";
import { GAMES } from "./support/saves.ts";

const COACH = /split_coach/;
/** Dark is to move, and b7 hands over a8. */
const OPEN = "c4e3f2c6f6e6f7e7";

test("the coach's code is fetched only once Practice is chosen", async ({ game, site }) => {
  await game.open();
  await game.play("f5");
  await expect(game.discs).toHaveCount(6);
  await game.button("Undo").click();
  expect(site.paths(COACH)).toEqual([]);
  await game.choose("Practice");
  await expect(game.choices).toHaveText(/^Practice · Medium/);
  await expect.poll(() => site.paths(COACH)).toHaveLength(1);
});

test("a clear mistake stops the game, and two misses earn the answer", async ({ game, page }) => {
  const [coach, heard] = [page.getByRole("region", { name: "Coach" }), page.locator(".coach-news")];
  await page.setViewportSize({ width: 375, height: 667 });
  await game.open({ mode: "practice", moves: OPEN });
  const board = await game.board.boundingBox();
  await expect(page.locator(".board [data-mark]")).toHaveCount(0);

  await game.square("b7").press("Enter");
  await expect(heard).toContainText("Wait: look again. b7 is about");
  await expect(coach).toContainText("next to the empty corner a8");
  await expect(game.discs).toHaveCount(13);
  await expect(game.button("Show answer")).toBeHidden();
  expect(await game.board.boundingBox()).toEqual(board);
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(667);
  await game.expectAccessible();

  await game.button("Undo").press("Enter");
  await expect(coach).toContainText("Try again");
  await expect(page.locator(".square:focus")).toHaveCount(1);
  await game.square("b7").press("Enter");
  await expect(coach).toContainText("That is no better");
  await game.button("Show answer").press("Enter");
  const answer = page.locator(".square:has([data-mark=better])");
  const square = await answer.getAttribute("data-square");
  await expect(heard).toContainText(`The answer is ${square}`);

  await answer.press("Enter");
  await expect(coach).toContainText(`Yes, ${square} is best`);
  await expect(game.discs).toHaveCount(14);
});

test("a reload returns to the mistake, and Play on lets it stand", async ({ game, page }) => {
  await game.open({ mode: "practice", moves: OPEN });
  await game.play("b7");
  await expect(game.button("Play on")).toBeVisible();
  await game.reload();
  await game.button("Play on").click();
  await expect(game.discs).toHaveCount(14);
  await expect(page.getByRole("region", { name: "Coach" })).toBeHidden();
});

test("a practice game stays out of the record", async ({ game }) => {
  await game.open({ mode: "practice", moves: GAMES.wipeout.slice(0, -2) });
  await game.play("c7");
  await expect(game.status).toContainText("You win 13–0");
  await expect(game.results).toHaveCount(0);
});

test("without the engine's weights the game goes on, and says so", async ({
  game,
  page,
  site,
  expectedErrors,
}) => {
  expectedErrors.push(/weights-/);
  site.tamper(/^weights-/, () => undefined);
  await game.open({ mode: "practice", moves: OPEN });
  await game.play("b7");
  await expect(game.discs).toHaveCount(14);
  await expect(page.getByText("The game goes on without the coach.")).toBeVisible();
});

test("after a loss, one tap practises from where the game turned", async ({ game, page }) => {
  await game.open({ level: "Hard", color: "light", moves: GAMES.wipeout.slice(0, -2) });
  await page.getByRole("link", { name: "Practise where it turned" }).click();
  await expect(page.locator(".play")).toBeVisible({ timeout: 60_000 });
  await expect(game.status).toContainText("Practice, with the coach watching");
  const { game: saved } = await game.saved();
  expect(saved.moves.length % 4).toBe(2);
  expect(GAMES.wipeout.startsWith(saved.moves)).toBe(true);

  await page.goBack();
  await expect(page.locator(".commentary")).toContainText("to try again");
});
