import { expect, test } from "./support/fixtures.ts";
import { gate } from "./support/gate.ts";
import { GAMES, saveOf } from "./support/saves.ts";

const ALL_BUT_LAST = GAMES.wipeout.slice(0, -2);

test("a first win ends with a card that leaves the board in view", async ({ game, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await game.open({ moves: ALL_BUT_LAST });
  await game.play("c7");
  const card = page.getByRole("region", { name: "Result" });
  await expect(card).toContainText(/You win 13–0.*Your first win against Medium/);
  for (const part of [
    game.board,
    card,
    game.button("Rematch"),
    page.getByRole("link", { name: "Review game" }),
  ]) {
    await expect(part).toBeInViewport({ ratio: 0.999 });
  }
  await game.button("Rematch").click();
  await expect(game.discs).toHaveCount(4);
  await expect(page.locator(".square:focus")).toHaveCount(1);
});

test("a lopsided game offers Match me, which climbs and is charted", async ({ game, page }) => {
  const save = JSON.parse(saveOf({ moves: ALL_BUT_LAST }));
  save.record.Medium = { games: 1, wins: 1, streak: 1, best_margin: 2, best_score: 33 };
  await game.open(JSON.stringify(save));
  await game.play("c7");
  await expect(game.status).toContainText("A new best margin");
  await game.button("Try Match me").click();
  await expect(game.choices).toHaveText("Match me · Dark");
  await expect(page.locator(".side").last()).toContainText("Rung 13");

  const matched = await game.saved();
  await game.open(JSON.stringify({ ...matched, game: { ...matched.game, moves: ALL_BUT_LAST } }));
  await game.play("c7");
  await expect(page.locator(".figure")).toHaveText("Rung 13 → 17");
  await expect(game.announcement).toContainText("Up to rung 17.");
  await game.expectRecord("Ladder", 1, 1);
  await game.button("Next game").click();
  await game.play("f5");
  await expect(game.discs).toHaveCount(6);
  await expect(page.locator(".side").last()).toContainText("Rung 17");

  await game.openSheet("record");
  await game.readWhatAppeared();
  await page.getByRole("link", { name: "See your progress" }).click();
  await expect(page.locator("[data-part=ladder]")).toContainText("your highest rung is 17 of 23");
  await game.expectAccessible();
});

test("a rung is picked by hand, and its score is sent under its name", async ({ game, page }) => {
  await game.open();
  await game.openSheet("choices");
  await page.getByLabel("Ladder").selectOption("Rung 7");
  await expect(game.choices).toHaveText("Rung 7 · Dark");
  const picked = await game.saved();
  await game.open(JSON.stringify({ ...picked, game: { ...picked.game, moves: ALL_BUT_LAST } }));
  const sent = await page.evaluateHandle(() => {
    const seen: unknown[] = [];
    addEventListener("reversi:score", (event) => seen.push((event as CustomEvent).detail));
    return seen;
  });
  await game.play("c7");
  await expect
    .poll(() => sent.jsonValue())
    .toEqual([{ type: "reversi:score", score: 13, level: "rung-7" }]);
});

test("a late tap on Undo leaves the result as it is", async ({ game, page }) => {
  await game.open({ moves: ALL_BUT_LAST });
  const undo = await game.button("Undo").boundingBox();
  if (!undo) throw new Error("Undo is not on the screen");
  await game.play("c7");
  for (const share of [0.05, 0.5, 0.95])
    await page.mouse.click(undo.x + undo.width * share, undo.y + undo.height / 2);
  await expect(game.status).toContainText("You win 13–0");
  await expect(page).toHaveURL(game.url);
});

test("the discs are counted unless that is skipped, and a first win is cheered", async ({
  game,
  page,
}) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.clock.install();
  await game.open({ moves: ALL_BUT_LAST });
  await page.clock.pauseAt(Date.now() + 60_000);
  await game.play("c7");
  await expect(page.locator(".piles [data-disc=dark]")).toHaveCount(13);
  await page.clock.runFor(500);
  await expect(game.announcement).toContainText("You win 13–0");
  await expect(page.locator(".cheer")).toBeHidden();
  await game.button("Skip the count").click();
  await expect(page.locator(".piles")).toHaveCount(0);
  await expect(page.locator(".cheer")).toBeVisible();
  await page.clock.resume();
  await game.reload();
  await expect(page.locator(".piles, .cheer:visible")).toHaveCount(0);
});

test("discs turn outward from the one placed, and their spots fade", async ({ game, page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await game.open({ mode: "two_players", moves: GAMES.draw.slice(0, 38) });
  // Stops the animations' clock, for the test to set.
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Animation.setPlaybackRate", { playbackRate: 0 });
  await game.play("g4");
  const widthsAt = (time: number) =>
    page.evaluate((currentTime) => {
      for (const flip of document.getAnimations()) Object.assign(flip, { currentTime });
      return ["f4", "e4"].map((name) => {
        const square = document.querySelector(`[data-square=${name}]`) as Element;
        return new DOMMatrix(getComputedStyle(square, "::before").transform).a;
      });
    }, time);
  const part = expect.closeTo(0.5, 0);
  expect(await widthsAt(185)).toEqual([0, 0]);
  expect(await widthsAt(265)).toEqual([part, 0]);
  expect(await widthsAt(325)).toEqual([1, part]);
  expect(await widthsAt(405)).toEqual([1, 1]);

  await page.emulateMedia({ reducedMotion: "reduce" });
  const spotAt = (time: number) =>
    game.square("e4").evaluate((square, currentTime) => {
      for (const fade of document.getAnimations()) Object.assign(fade, { currentTime });
      return getComputedStyle(square, "::after").opacity;
    }, time);
  expect([await spotAt(1000), await spotAt(4000)]).toEqual(["1", "0"]);
});

test("a square that cannot be played says why", async ({ game, page }) => {
  await game.open();
  await game.square("a1").click({ force: true });
  await expect(game.answer).toHaveText("a1 would turn no discs.");
  await game.square("d4").focus();
  await page.keyboard.press("Enter");
  await expect(game.answer).toHaveText("d4 is taken.");
  await game.play("f5");
  await expect(game.answer).toBeEmpty();
});

for (const [level, file] of [
  ["Easy", /engine-basic_bg\.wasm$/],
  ["Expert", /^weights-/],
] as const) {
  test(`a slow download for ${level} says that it is downloading`, async ({ game, site }) => {
    const download = gate();
    site.tamper(file, (bytes) => download.promise.then(() => bytes));
    await game.open({ level });
    await game.play("f5");
    await expect(game.status).toHaveText("Downloading the engine…");
    download.resolve();
    await expect(game.status).toHaveText("Your move");
  });
}

test("friends have names and a match score, and swap colours", async ({ game, page }) => {
  await game.open({ mode: "two_players", moves: ALL_BUT_LAST });
  await game.openSheet("choices");
  await expect(game.radio("Hard")).toHaveCount(0);
  await page.getByLabel("Dark’s name").fill("<b>Ann</b>");
  await page.getByLabel("Light’s name").fill("Bo");
  await game.closeSheet();
  await game.play("c7");
  await expect(game.status).toContainText("Match: <b>Ann</b> leads 1–0");
  await game.button("Rematch").click();
  await game.reload();
  await expect(page.locator(".side")).toHaveText([/Bo Dark/, /<b>Ann<.b> Light/]);
  await expect(game.status).toContainText("Match: <b>Ann</b> leads 1–0");
  await game.expectAccessible();

  await game.openSheet("choices");
  await game.button("Swap colours").click();
  await expect(page.getByLabel("Dark’s name")).toHaveValue("<b>Ann</b>");
  await game.button("Reset match").click();
  await expect(game.status).not.toContainText("Match");
  await expect(game.button("Undo reset")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(game.status).toContainText("Match: <b>Ann</b> leads 1–0");

  await game.closeSheet();
  await page.getByRole("link", { name: "Games" }).click();
  await expect(page.locator("#app").getByRole("link", { name: /<b>Ann.*Bo/ })).toBeVisible();
});

test("a handicap gives corners, and the game is not counted", async ({ game, page }) => {
  await game.open();
  await game.openSheet("choices");
  await page.getByLabel("Handicap").selectOption("Dark starts with 2 corners");
  for (const name of ["a1", "h8"]) await expect(game.button(`${name}, dark`)).toBeVisible();
  await expect(game.status).toContainText("Not counted in your record");

  await game.closeSheet();
  await game.play("f5");
  await game.openSheet("choices");
  await page.getByLabel("Handicap").selectOption("None");
  await page.keyboard.press("Escape");
  await expect(page.getByLabel("Handicap")).toHaveValue("dark-2");
});

test("the frame shows whose turn it is, and one side can face away", async ({ game, page }) => {
  await page.setViewportSize({ width: 768, height: 1024 });
  await game.open({ mode: "two_players" });
  await expect(page.locator(".board")).toHaveCSS("background-color", "rgb(0, 0, 0)");
  await game.play("f5");
  await expect(page.locator(".board")).toHaveCSS("background-color", "rgb(255, 255, 255)");

  await game.openSheet("choices");
  await page.getByText("Sit face to face").click();
  await game.reload();
  const far = page.locator(".far-side");
  await expect(far).toHaveText(/Light\s+1 .*Light to move/);
  await expect(far).toHaveCSS("rotate", "180deg");
  for (const part of [far, game.button("Undo")]) await expect(part).toBeInViewport({ ratio: 0.99 });
});
