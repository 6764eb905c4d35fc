import { expect, test } from "./support/fixtures.ts";
import { ENDING } from "./support/review.ts";

test("tried moves stay as variations, which take notes, move up and can be deleted", async ({
  game,
  page,
  review,
}) => {
  const variations = page.getByRole("list", { name: "Variation" });
  await review.open("#game=f5d6c3&at=1");
  await game.play("f4");
  await game.button("Back to game").click();
  await game.play("f6e6");
  await expect(review.commentary).toContainText("Trying e6 for Dark");
  await expect(variations).toHaveText(["f4", "f6e6"]);
  await expect(page.getByText("Diagonal opening")).toBeVisible();

  await game.button("Add note").click();
  const note = page.getByRole("textbox", { name: "Note on this move" });
  await expect(note).toBeFocused();
  await note.pressSequentially("The <b>usual</b> reply ");
  await note.press("ArrowLeft");
  await expect(note).toHaveValue("The <b>usual</b> reply ");
  await game.button("Move up").click();
  await expect(variations).toHaveText(["f6e6", "f4"]);
  await game.expectAccessible();

  await game.button("Delete from here").click();
  await expect(variations).toHaveText(["f6", "f4"]);
  await game.readWhatAppeared();
  await game.button("Undo delete").click();
  await game.button("2. f4, Light").click();
  await expect(note).toBeHidden();
  await game.button("3. e6, Dark, with a note").click();
  await expect(note).toHaveValue("The <b>usual</b> reply");
});

test("an analysis board takes a game by tapping, and a reload finds it", async ({
  game,
  page,
  review,
}) => {
  await review.open("#game=&analysis=new");
  await game.play("f5d6c3");
  await game.button("Previous move").click();
  await game.play("c5");
  await game.button("Make main line").click();
  await expect(page).toHaveURL(/#game=f5d6c5&analysis=[0-9a-f]{16}$/);
  await page.reload();
  await expect(page).toHaveTitle(/Analysis board/);
  await expect(game.square("c5")).toHaveAttribute("data-disc", "dark");
});

test("a reload returns to the move that was being tried", async ({ game, page, review }) => {
  await review.open("#game=f5d6c3&at=1");
  await game.play("f6e6");
  await expect(review.commentary).toContainText("3. Trying e6");
  await page.reload();
  await expect(review.commentary).toContainText("3. Trying e6");
});

test("the board shows safe discs and move numbers, and turns under the keys", async ({
  game,
  page,
  review,
}) => {
  await review.open(`${ENDING}&at=2`);
  await review.openTools();
  await page.getByRole("checkbox", { name: "Safe discs" }).check();
  await page.getByRole("checkbox", { name: "Move numbers" }).check();
  await expect(game.square("a1")).toHaveAccessibleName("a1, light, safe");
  await expect(game.square("a5")).toHaveAccessibleName(/move 2/);

  const topLeft = page.locator(".square").first();
  await game.button("Turn board").click();
  await expect(topLeft).toHaveAttribute("data-square", "a8");
  await topLeft.press("ArrowRight");
  await expect(game.square("a7")).toBeFocused();
  await game.button("Mirror board").click();
  await expect(topLeft).toHaveAttribute("data-square", "a1");
  await game.expectAccessible();
});

for (const [width, height] of [
  [1366, 768],
  [1440, 900],
  [375, 667],
] as const) {
  test(`no name is cut off at ${width}x${height}`, async ({ page, review }) => {
    await page.setViewportSize({ width, height });
    await review.open(`${ENDING}&dark=Medium%20%28computer%29&light=Medium%20%28computer%29`);
    await review.finished();
    const cut = await page.locator(".review small, .review b").evaluateAll((all) =>
      all
        .filter((it) => it.clientWidth > 0)
        .filter((it) => it.scrollWidth > it.clientWidth || it.scrollHeight > it.clientHeight + 2)
        .map((it) => it.textContent),
    );
    expect(cut).toEqual([]);
  });
}
