import { expect, test } from "./support/fixtures.ts";
import type { Game } from "./support/game.ts";

/** A position with these first squares and the rest empty, as a link has it. */
function position(firstSquares: string, turn = "X"): string {
  return firstSquares.padEnd(64, "-") + turn;
}

async function centreOf(game: Game, square: string): Promise<{ x: number; y: number }> {
  const box = await game.square(square).boundingBox();
  if (!box) throw new Error(`${square} is not on the screen`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

function choice(game: Game, group: string, name: string) {
  return game.page.getByRole("radiogroup", { name: group }).getByRole("radio", { name });
}

test("a position is painted by mouse, outlasts a reload, and is analysed", async ({
  game,
  games,
  page,
  review,
}) => {
  await games.open();
  await page.getByRole("link", { name: "Set up a position" }).click();
  await expect(page.getByRole("heading", { name: "Set up a position" })).toBeFocused();
  await expect(page).toHaveTitle(/^Set up a position/);
  await game.button("Clear").click();
  await expect(page.getByRole("link", { name: "Analyse" })).toBeDisabled();
  await game.expectAccessible();

  await game.square("a1").click();
  await choice(game, "Paint with", "Light").check();
  await game.square("b1").hover();
  await page.mouse.down();
  await game.square("e1").hover();
  await page.mouse.up();
  await expect(game.announcement).toContainText("Light on b1, c1, d1, e1.");
  await choice(game, "To move", "Light").check();
  await expect(page.locator("#setup-remark")).toHaveText(/Light has no move and passes/);
  await expect(page).toHaveURL(`${game.url}#setup=${position("XOOOO", "O")}`);

  await game.reload();
  await expect(choice(game, "To move", "Light")).toBeChecked();
  await page.getByRole("link", { name: "Analyse" }).click();
  await expect(review.commentary).toBeVisible();
  await expect(game.legalSquares).toHaveAccessibleName(/^f1/);
  await page.goBack();
  await expect(choice(game, "To move", "Light")).toBeChecked();
  await page.goBack();
  await expect(games.library).toBeVisible();
});

test("a position is painted by keyboard, and each change is spoken", async ({ game, page }) => {
  await page.goto(`${game.url}#setup=${position("")}`);
  await page.getByRole("heading", { name: "Set up a position" }).press("Tab");
  for (const [keys, spoken] of [
    [["Space"], "Dark on a1."],
    [["ArrowRight", "w"], "Light on b1."],
    [["ArrowDown", "Enter"], "Dark on b2."],
    [["e"], "Emptied b2."],
    [["Control+z"], "Undone. Dark 2, Light 1."],
    [["d"], "Dark has 2 discs: a1, b2."],
  ] as const) {
    for (const key of keys) await page.keyboard.press(key);
    await expect(game.announcement).toContainText(spoken);
  }
  await expect(game.square("b2")).toBeFocused();
  await expect(game.square("b2")).toBeEnabled();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true });

  test("a finger paints and does not scroll", async ({ context, game, page }) => {
    await page.goto(`${game.url}#setup`);
    await expect(page.getByRole("link", { name: "Analyse" })).toBeInViewport({ ratio: 1 });
    const [from, to] = [await centreOf(game, "c6"), await centreOf(game, "c3")];
    const screen = await context.newCDPSession(page);
    await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
    await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [to] });
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect(game.announcement).toHaveText("Dark on c3, c4, c5, c6.");
    expect(await page.evaluate(() => scrollY)).toBe(0);
    // So quick a drag is a fling, and Chromium spends the next tap on stopping it.
    await game.button("Undo").click();
    await expect(game.discs).toHaveCount(4);
  });
});

test("a position is pasted, and one that cannot be read changes nothing", async ({
  game,
  page,
}) => {
  await page.goto(`${game.url}#setup=XO`);
  await expect(game.alert.filter({ hasText: "could not be opened" })).toContainText("found 2");
  await page.getByText("Paste a position").click();
  const paste = async (text: string) => {
    await page.getByRole("textbox", { name: "Position as text" }).fill(text);
    await game.button("Put it on the board").click();
  };
  await paste("f5 d6 a1");
  await expect(game.alert.filter({ hasText: "Move 3, a1, is not legal." })).toBeVisible();
  await expect(game.discs).toHaveCount(4);
  await paste("1. f5 d6");
  await expect(game.discs).toHaveCount(6);
  await paste(position("OX", " X"));
  await expect(game.announcement).toContainText("Dark has no move and passes");
  await expect(page).toHaveURL(`${game.url}#setup=${position("OX")}`);
  await expect(game.alert.filter({ hasText: /\w/ })).toHaveCount(0);

  await page.goto(`${game.url}#setup=${position("XXO")}`);
  await expect(game.discs).toHaveCount(3);
});

test("a pasted board that gives no side leaves that to choose", async ({ game, page }) => {
  await page.goto(`${game.url}#setup=${position("XO", "O")}`);
  await page.getByText("Paste a position").click();
  await page.getByRole("textbox", { name: "Position as text" }).fill(`${position("XO-OX", "")}\n`);
  await game.button("Put it on the board").click();
  await expect(page).toHaveURL(`${game.url}#setup=${position("XO-OX", "O")}`);
  await expect(page.getByText("choose under To move")).toBeVisible();
});

test("a position is played with a friend, after asking, and does not count", async ({
  game,
  page,
}) => {
  await game.open({ moves: "f5d6" });
  await page.goto(`${game.url}#setup=${position("XO------OX")}`);
  await page.getByRole("combobox", { name: "Play against" }).selectOption("A friend");
  await game.button("Play from here").click();
  await game.button("Start new game").click();
  await expect(game.status).toContainText("Dark to move");
  await game.play("c1");
  await expect(game.status).toContainText("Light to move");
  await game.playToTheEnd();
  await expect(game.button("Try again")).toBeVisible();
  await expect(game.choices).toHaveText("Medium · Dark");
  expect(JSON.stringify(await game.saved())).not.toMatch(/"(games|wins)":[1-9]/);
});
