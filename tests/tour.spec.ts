import { expect, test } from "./support/fixtures.ts";
import { Game } from "./support/game.ts";
import { ENDING, LOST, Review } from "./support/review.ts";
import { GAMES } from "./support/saves.ts";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("on a phone, eight taps lead from a result to the next game, and nothing scrolls", async ({
  game,
  page,
  review,
}) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await game.open({ level: "Easy", moves: GAMES.draw.slice(0, -4) });
  await game.play("a8");
  await game.review();
  const board = await game.board.boundingBox();
  await expect(review.commentary).toContainText("3 moves to try again");

  for (const number of [1, 2, 3]) {
    await review.goOn(number === 1 ? "Start" : "Next");
    await expect(review.commentary).toContainText(RegExp(`Find a better move.* ${number} of 3`));
    await expect(page.locator(".board [data-mark=better]")).toHaveCount(0);
    await game.legalSquares.first().click();
    await expect(review.commentary).toContainText("worse at the end");
    expect(await game.board.boundingBox()).toEqual(board);
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(667);
  }
  await expect(review.commentary).toContainText("This game’s lesson:");
  await game.expectAccessible();
  await review.goOn("Play again");
  await expect(game.discs).toHaveCount(4);
  await expect(game.choices).toHaveText("Easy · Dark");
});

test("by keyboard and by ear, the question comes first, and a move that is found is not kept", async ({
  game,
  page,
  review,
}) => {
  await review.open(`${ENDING}&side=dark`);
  await review.finished();
  await expect(game.announcement).toContainText("1 move to try again.");
  await game.button("Start").press("Enter");
  await expect(game.announcement).toContainText("at move 3, when Dark played h8.");
  await expect(game.square("a8")).toHaveAccessibleName("a8, empty, legal move");
  await expect(page.locator(".square:focus")).toHaveCount(1);

  await game.type("a8");
  await expect(game.announcement).toContainText("Yes, a8 is best. h8 is 6 worse at the end");
  expect(await page.evaluate(() => localStorage["reversi.progress"] ?? "")).not.toContain("h8");
});

test("only the reader's own misses join the deck", async ({ game, page, review }) => {
  await review.open(ENDING);
  await review.goOn("Start");
  await expect(review.commentary).toContainText("Find a better move for Dark");
  await page.getByRole("radio", { name: "Light" }).check();
  await review.goOn("Show answer");
  await expect(review.commentary).toContainText("The answer is a8");
  expect(await game.cards()).toEqual([]);

  await page.getByRole("radio", { name: "Dark" }).check();
  await review.moments.click();
  await game.play("h8");
  await expect(review.commentary).toContainText("Not h8. The answer is a8");
  expect(await game.cards()).toEqual([expect.objectContaining({ mistake: "h8" })]);
});

test("a copied link opens what its sender saw, at every step", async ({
  browser,
  game,
  review,
}) => {
  await review.open(`#game=${LOST}&side=dark`);
  await review.finished();
  const stranger = new Review(new Game(await browser.newPage({ serviceWorkers: "block" }), ""));
  const discs = (it: Game) =>
    it.discs.evaluateAll((all) => all.map(({ dataset }) => `${dataset.square}${dataset.disc}`));

  for (const button of ["", "Start", "Show answer", "All moves", "First move", "Last move"]) {
    if (button) await review.goOn(button);
    await review.openMenu();
    await game.button("Copy link").click();
    await expect(game.page.locator(".share [role=status]")).toContainText("Link copied");
    await game.closeSheet();
    await stranger.open(await game.page.evaluate(() => navigator.clipboard.readText()));
    await stranger.finished();
    await expect.poll(() => discs(stranger.game), button).toEqual(await discs(game));
  }
  await stranger.game.page.close();
});

test("Back to game returns from a move that was tried to its mistake", async ({ game, review }) => {
  await review.open(`${ENDING}&why=3`);
  await review.finished();
  await game.play("a8");
  await expect(game.square("a8")).toHaveAttribute("data-disc", "dark");
  await review.goOn("Back to game");
  await expect(game.square("h8")).toHaveAccessibleName(/^h8, empty, legal move, the move played/);
});

test("a review and Play follow each other with nothing left over", async ({
  game,
  page,
  review,
}) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await review.open(ENDING);
  await page.getByRole("link", { name: "Play", exact: true }).click();
  await expect(page.locator(".play")).not.toHaveAttribute("data-tab");
  await page.goBack();
  await game.radio("Moves").check();
  await expect(review.graph).toBeVisible();
  await expect(review.commentary).toBeHidden();
});
