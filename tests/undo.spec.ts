import { expect, test } from "./support/fixtures.ts";
import { GAMES } from "./support/saves.ts";

test("Undo and Redo work by button and by key, and after a reload", async ({ game, page }) => {
  await game.open({ moves: "f5d6c3d3" });
  await expect(game.button("Redo")).toBeDisabled();
  await game.button("Undo").dblclick();
  await expect(game.discs).toHaveCount(4);
  await game.reload();
  await game.button("Redo").click();
  await expect(game.discs).toHaveCount(6);
  await page.keyboard.press("Meta+Shift+Z");
  await expect(game.discs).toHaveCount(8);
  await page.keyboard.press("Control+z");
  await expect(game.discs).toHaveCount(6);

  await game.moveBox.fill("c5");
  await page.keyboard.press("Control+z");
  await expect(game.discs, "the box has an undo of its own").toHaveCount(6);
});

test("picking a move goes to it, until a different move is played", async ({ game, page }) => {
  await game.open({ mode: "two_players", moves: `${GAMES.darkPasses}c5` });
  const moves = page.getByRole("region", { name: "Moves" }).getByRole("listitem");
  await expect(moves.nth(8)).toContainText("Dark: pass");
  await game.button("3. d3, Dark").click();
  await expect(game.square("d3")).toHaveAccessibleName("d3, dark, last move");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await expect(game.button("4. g5, Light")).toHaveAttribute("aria-current", "true");
  await expect(game.button("4. g5, Light")).toBeFocused();
  await game.expectAccessible();

  await game.play("h5");
  await expect(moves).toHaveCount(10);
  await page.locator(".square[aria-disabled=false]:not([data-square=h4])").first().click();
  await expect(moves).toHaveCount(6);
  await expect(game.button("Redo")).toBeDisabled();
});

test("the focus stays in the list while the computer replies again", async ({ game }) => {
  await game.open({ moves: "f5d6c3d3" });
  await game.button("1. f5, Dark").press("Enter");
  await expect(game.discs).toHaveCount(6);
  await expect(game.button("2. d6, Light")).toHaveAttribute("aria-current", "true");
  await expect(game.button("2. d6, Light")).toBeFocused();
});

test("Stop and review says first that the game will not count", async ({ game, page }) => {
  await game.open({ moves: GAMES.wipeout.slice(0, -2) });
  await game.button("Stop and review").click();
  const dialog = page.getByRole("dialog");
  await expect(dialog).toContainText("will stay out of your record");
  await dialog.getByRole("button", { name: "Stop and review" }).click();
  await expect(page.locator(".commentary")).toContainText("8. Light played c4");
  await page.getByRole("link", { name: "Resume game" }).click();
  await expect(game.status).toContainText("Not counted in your record");
  await game.play("c7");
  await expect(game.status).toContainText("You win 13–0");
  await expect(game.results).toHaveCount(0);
});

test("Play from here ends with Try again, and keeps the usual level", async ({
  game,
  page,
  review,
}) => {
  await game.open({ level: "Casual", color: "light", moves: "f5" });
  await review.open(`#game=${GAMES.wipeout.slice(0, -2)}&at=8`);
  await review.openMenu();
  await page.getByRole("combobox", { name: "Play against" }).selectOption("Hard");
  await game.button("Play from here").click();
  await expect(page.locator(".side").last()).toContainText("Hard");
  await game.play("c7");
  await game.button("Try again").click();
  await expect(game.discs).toHaveCount(12);
  await expect(game.choices).toHaveText("Casual · Light");
  await game.readWhatAppeared();
  await game.button("New game").click();
  await expect(page.locator(".side").first()).toContainText("Casual");
});
