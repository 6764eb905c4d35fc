import { expect, test } from "./support/fixtures.ts";
import { ENDING } from "./support/review.ts";

test("a mistake can be retried by keyboard alone", async ({ game, page, review }) => {
  await review.open(ENDING);
  await review.finished();
  await review.takeBothSides();
  await game.button("Retry my mistakes").press("Enter");
  await expect(page.getByRole("heading", { name: "Your mistakes" })).toBeFocused();
  await expect(game.announcement).toContainText("Find a better move for Dark.");
  await expect(game.square("h8")).toHaveAccessibleName("h8, empty, legal move, the mistake");

  await game.square("h8").press("Enter");
  await expect(game.announcement).toContainText("Not h8. Light plays g8. h8 is 6 worse");
  await game.button("Retry").press("Enter");
  await expect(game.legalSquares.first()).toBeFocused();
  await game.square("a8").press("Enter");
  await expect(game.announcement).toContainText("Yes, a8 is best");
  await expect(game.square("a8")).toBeFocused();

  await game.button("Next").press("Enter");
  await expect(game.announcement).toContainText("You solved 0 of 1 at the first try.");
  await expect(page.getByRole("heading", { name: "Your mistakes" })).toBeFocused();
  await page.getByRole("link", { name: "Back to the review" }).press("Enter");
  await expect(review.moments).toHaveCount(1);
});

test("a missed card is due again ten minutes later, and a solved one the next day", async ({
  game,
  page,
  review,
}) => {
  await page.clock.setFixedTime("2030-01-01T12:00Z");
  await review.open(ENDING);
  await review.takeBothSides();
  await game.button("Retry my mistakes").click();
  await game.button("Show answer").click();
  await expect(game.announcement).toContainText("The answer is a8");
  await expect(game.square("a8").locator("span")).toHaveAttribute("data-mark", "better");
  await page.goto(`${game.url}#practice`);
  await expect(page.locator(".deck")).toContainText("due in 10 minutes");
  const practise = page.getByRole("link", { name: "Practise due" });
  await expect(practise).toBeHidden();

  await page.clock.setFixedTime("2030-01-01T12:10Z");
  await page.reload();
  await practise.click();
  await game.play("a8");
  await expect(game.announcement).toContainText("Yes, a8 is best");
  await page.reload();
  await game.button("Next").click();
  await expect(game.announcement).toContainText(/You solved 1 of 1.*due in 20 hours/);
});

for (const colorScheme of ["light", "dark"] as const) {
  test(`${colorScheme} practice fits 320 px, and axe finds nothing`, async ({
    game,
    page,
    review,
  }) => {
    const check = async () => {
      await game.expectAccessible();
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
        320,
      );
    };
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width: 320, height: 568 });
    await review.open(ENDING);
    await review.takeBothSides();
    await game.button("Retry my mistakes").click();
    await expect(game.button("Show answer")).toBeInViewport({ ratio: 0.999 });
    await game.play("h8");
    await expect(game.square("h8")).toHaveAccessibleName(/your try/);
    await check();
    await game.button("Show answer").click();
    await check();
    await game.button("Remove from deck").click();
    await expect(game.announcement).toContainText("That position is out of your deck.");
    await check();
    await game.button("Undo").click();
    await expect(game.square("h8")).toHaveAccessibleName(/the mistake/);
    expect(await game.cards()).toHaveLength(1);
  });
}

test("new games can start from a balanced opening", async ({ game }) => {
  await game.open();
  await game.choose("Balanced");
  await expect(game.discs).toHaveCount(12);
  await expect(game.button("Undo")).toBeDisabled();
  await game.reload();
  await game.legalSquares.first().click();
  await expect(game.discs).toHaveCount(14);
  await game.button("New game").click();
  await expect(game.discs).toHaveCount(12);
});
