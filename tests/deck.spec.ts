import { expect, test } from "./support/fixtures.ts";
import type { Game } from "./support/game.ts";

/** By h8 Dark turns a win by 6 into a draw. It should have played a8. */
const CARD = {
  position: "OOOOOOOXXXXOOOOXOXOXOXOXOOXOXOOXOOOXOXOXOXXXXOOXO-XXXXOX-XXXXX-- X",
  mistake: "h8",
  streak: 0,
  due: 0,
};

/** Opens this place with that card due. */
async function openWithCard({ page, url }: Game, fragment: string): Promise<void> {
  const text = JSON.stringify({ version: 2, entries: [[0, { card: CARD }]] });
  await page.goto(`${url}icons/icon.svg`);
  await page.evaluate((it) => localStorage.setItem("reversi.progress", it), text);
  await page.goto(url + fragment);
}

test("a card that is due is reached from Learn, and retried by keyboard alone", async ({
  game,
  page,
}) => {
  const due = page.getByRole("link", { name: "Practise your mistakes 1 position is due." });
  await openWithCard(game, "#learn");
  await due.press("Enter");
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
  await page.getByRole("link", { name: "Back to Learn" }).press("Enter");
  await expect(page.getByRole("link", { name: /^Your mistakes/ })).toBeVisible();
  await expect(due).toBeHidden();
});

test("a missed card is due again ten minutes later, and a solved one the next day", async ({
  game,
  page,
}) => {
  await page.clock.setFixedTime("2030-01-01T12:00Z");
  await openWithCard(game, "#practice=due");
  await game.button("Show answer").click();
  await expect(game.announcement).toContainText("The answer is a8");
  await expect(game.square("a8").locator("span")).toHaveAttribute("data-mark", "better");
  await page.goto(`${game.url}#practice=review`);
  await expect(page.locator(".deck")).toContainText("due in 10 minutes");
  const practise = page.getByRole("link", { name: "Practise due" });
  await expect(practise).toBeHidden();
  await expect(page.locator(".deck .diagram")).toHaveCount(1);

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
  test(`${colorScheme} deck fits 320 px, and axe finds nothing`, async ({ game, page }) => {
    const check = async () => {
      await game.expectAccessible();
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
        320,
      );
    };
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width: 320, height: 568 });
    await openWithCard(game, "#practice=due");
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
