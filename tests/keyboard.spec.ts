import { expect, test } from "./support/fixtures.ts";
import { ENDING } from "./support/review.ts";
import { GAMES } from "./support/saves.ts";

test("arrows stop at the edge, and Home and End go to the ends of the row", async ({
  game,
  page,
}) => {
  await game.open();
  await game.square("d3").focus();
  for (const [key, square] of [
    ["ArrowUp", "d2"],
    ["ArrowUp", "d1"],
    ["ArrowUp", "d1"],
    ["End", "h1"],
    ["ArrowRight", "h1"],
    ["ArrowDown", "h2"],
    ["ArrowLeft", "g2"],
    ["Home", "a2"],
    ["ArrowLeft", "a2"],
    ["Control+End", "h8"],
    ["ArrowDown", "h8"],
  ] as const) {
    await page.keyboard.press(key);
    await expect(game.square(square)).toBeFocused();
  }
  await expect(game.square("h8")).toHaveCSS("outline-style", "solid");
});

test("Tab steps through the legal squares, and on to Undo", async ({ game, page }) => {
  await game.open();
  await game.button("Settings").focus();
  for (const stop of [
    ...["d3", "c4", "f5", "e6"].map((name) => game.square(name)),
    game.button("Undo"),
  ]) {
    await page.keyboard.press("Tab");
    await expect(stop).toBeFocused();
  }
});

test("Space plays, the focus stays, and the reply is announced", async ({ game, page }) => {
  await game.open();
  await game.square("f5").focus();
  await page.keyboard.press("Space");
  await expect(game.announcement).toHaveText(
    /^Light plays (d6|f4|f6) and turns [de][45]\. Dark 3, Light 3\. Your move\.$/,
  );
  await expect(game.square("f5")).toBeFocused();
});

test("Tab and Enter alone play a whole game", async ({ game, page }) => {
  await game.hurry();
  await game.open({ level: "Easy" });
  await game.button("Settings").focus();
  while (await game.nextTurn()) {
    await page.keyboard.press("Tab");
    await expect(page.locator(":focus")).toHaveAccessibleName(/legal move/);
    await page.keyboard.press("Enter");
  }
  await expect(page.locator(".square:focus")).toHaveCount(1);
  await expect(game.announcement).toHaveText(/(You win|Easy wins|Draw,) \d+–\d+\./);
});

test("a choice made by arrow key keeps the focus, whatever the answer", async ({ game, page }) => {
  await game.open({ moves: "f5d6" });
  await game.openSheet("choices");
  await game.radio("Medium").focus();
  await page.keyboard.press("ArrowRight");
  await expect(game.button("Keep playing")).toBeFocused();
  for (const name of ["Start new game", "Keep playing"]) {
    await page.keyboard.press("Tab");
    await expect(game.button(name)).toBeFocused();
  }
  await page.keyboard.press("Enter");
  await expect(game.radio("Medium")).toBeChecked();
  await expect(game.radio("Medium")).toBeFocused();

  await page.keyboard.press("ArrowRight");
  await game.button("Start new game").press("Enter");
  await expect(game.radio("Hard")).toBeChecked();
  await expect(game.radio("Hard")).toBeFocused();
});

test("Tab stays within a sheet", async ({ game, page }) => {
  await game.open();
  await game.openSheet("choices");
  for (const key of ["Tab", "Shift+Tab"]) {
    for (let press = 0; press < 12; press++) {
      await page.keyboard.press(key);
      await expect(page.locator(".sheet :focus")).toHaveCount(1);
    }
  }
});

for (const place of ["#play", "#games", "#setup", "#learn", "#lesson=corners", "#progress", ENDING])
  test(`at ${place.slice(0, 15)} every control says its tabindex, or Safari's Tab would skip it`, async ({
    game,
    page,
  }) => {
    await game.open({ mode: "two_players", moves: GAMES.wipeout.slice(0, -2) });
    await game.play("c7");
    await page.goto("about:blank");
    await page.goto(game.url + place);
    await expect(
      page.locator("#app :is(.square, .game-row, .rows, [data-part])").first(),
    ).toBeVisible();
    const controls = "button, a[href], summary, [type=radio], [type=checkbox], [type=range]";
    await expect(page.locator(`:is(${controls}):not([tabindex])`)).toHaveCount(0);
  });
