import { expect, test } from "./support/fixtures.ts";
import { gate } from "./support/gate.ts";
import { GAMES } from "./support/saves.ts";

test("single keys on the board ask about it", async ({ game, page }) => {
  await game.open({ mode: "two_players", moves: "f5" });
  await game.square("f4").focus();
  for (const [key, answer] of [
    ["r", "Row 4: d4 Light, e4 Dark."],
    ["c", "Column f: f5 Dark."],
    ["d", "Dark has 4 discs: e4, d5, e5, f5."],
    ["l", "Light has 1 disc: d4."],
    ["m", "Light can play f4, d6, f6."],
    ["t", "f4 would turn e4."],
    ["p", "Dark played f5 and turned e5."],
    ["s", "Dark 4, Light 1."],
  ] as const) {
    await page.keyboard.press(key);
    await expect(game.answer).toHaveText(answer);
  }
  await page.keyboard.press("i");
  await expect(game.moveBox).toBeFocused();
  await expect(game.moveBox).toHaveValue("");
});

test("the box plays a move and answers a question, on every board", async ({ game, page }) => {
  await game.open({ mode: "two_players" });
  await game.type(" Ｆ５ ");
  await expect(game.announcement).toHaveText(
    "Dark plays f5 and turns e5. Dark 4, Light 1. Light to move.",
  );
  await game.type("what?");
  await expect(game.answer).toContainText("Type a square to play it");
  await game.expectAccessible();

  await game.open({ color: "light", moves: GAMES.wipeout });
  await game.review();
  await game.button("All moves").click();
  await game.button("Last move").press("Enter");
  await game.type("score");
  await expect(game.answer).toHaveText("Dark 13, Light 0.");
  await page.evaluate(() => location.assign("#lesson=corners"));
  await expect(page.locator(".task")).toBeVisible();
  await game.type("moves");
  await expect(game.answer).toContainText("can play");
});

test("Tab stays on the board while the computer thinks, unless it is kept up", async ({
  game,
  page,
  site,
}) => {
  const engine = gate();
  site.tamper(/engine-basic_bg\.wasm$/, (file) => engine.promise.then(() => file));
  await game.open();
  await game.square("f5").press("Enter");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(game.square("f5")).toBeFocused();
  await expect(game.answer).toHaveText("Wait for the computer’s move.");
  await expect(game.discs).toHaveCount(5);

  for (let press = 0; press < 3; press++) await page.keyboard.press("Tab");
  await expect(game.button("Undo")).toBeFocused();
  engine.resolve();
});

test("an old move is not there to be said again when the dialog closes", async ({ game, page }) => {
  await game.open({ mode: "two_players" });
  await game.play("f5");
  await game.openSheet("choices");
  await game.radio("Computer").click();
  await page.keyboard.press("Escape");
  await expect(game.radio("Two players")).toBeChecked();
  await expect(game.announcement).toBeEmpty();
});

test("the first click after the box was used counts", async ({ game }) => {
  await game.open({ mode: "two_players" });
  await game.type("f5");
  await game.button("Stop and review").click();
  await expect(game.page.locator(".commentary")).toBeVisible();
  await game.type("score");
  await game.button("Tools").click();
  await expect(game.button("Turn board")).toBeVisible();
});

test("the box takes a move as a Japanese keyboard types it", async ({ game }) => {
  await game.open();
  await game.type("え６");
  await expect(game.square("e6")).toHaveAccessibleName(/dark/);
});
