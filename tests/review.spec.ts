import { expect, test } from "./support/fixtures.ts";
import { Game } from "./support/game.ts";
import { gate } from "./support/gate.ts";
import { ENDING, Review } from "./support/review.ts";
import { GAMES } from "./support/saves.ts";

const WEIGHTS = /^weights-/;
const BOOK = /book\.bin$/;

test("finish a game, review it, miss a move, reload, and open its link in a fresh profile", async ({
  browser,
  game,
  page,
  review,
}) => {
  await game.open({ level: "Easy", moves: GAMES.draw.slice(0, -4) });
  await game.play("a8");
  await game.review();
  const link = page.url();
  const moments = await review.moments.allTextContents();
  await review.moments.filter({ hasText: "57. h8" }).click();
  await expect(review.commentary).toContainText("you played h8");
  await review.goOn("Show answer");
  await expect(review.commentary).toContainText("turns a win into a draw");

  await page.reload();
  await expect(review.commentary).toContainText("The answer is a8");
  expect(await game.cards()).toEqual([expect.objectContaining({ mistake: "h8", streak: 0 })]);

  const stranger = new Review(new Game(await browser.newPage({ serviceWorkers: "block" }), link));
  await stranger.open("");
  await stranger.finished();
  await expect(stranger.moments).toHaveText(moments);
  await expect(stranger.game.page.getByText("Buffalo opening")).toBeVisible();
  await stranger.game.page.close();
});

test("buttons, keys, the list and the graph all step through the game", async ({
  game,
  page,
  review,
}) => {
  // Dealt moves are not judged, so no step stops before a mistake.
  await review.open(`#game=${GAMES.darkPasses}c5&dealt=9&at=9`);
  await expect(review.moves.nth(8)).toContainText("Dark: pass");
  const press = (key: string) => () => page.keyboard.press(key);
  const steps: [() => Promise<void>, number][] = [
    [() => game.button("Previous move").click(), 8],
    [() => game.button("First move").click(), 0],
    [() => game.button("Next move").click(), 1],
    [() => game.button("Last move").click(), 9],
    [press("ArrowLeft"), 8],
    [press("Home"), 0],
    [press("ArrowRight"), 1],
    [press("End"), 9],
    [() => review.moves.nth(2).click(), 3],
    [() => page.locator(".plot").click({ position: { x: 2, y: 20 } }), 0],
    [() => review.graph.press("ArrowRight"), 1],
    [() => game.square("a1").press("ArrowRight"), 1],
    [press("Shift+ArrowRight"), 2],
  ];
  for (const [step, moves] of steps) {
    await step();
    await expect(game.discs).toHaveCount(4 + moves);
    await expect(review.graph).toHaveValue(`${moves}`);
  }
});

test("on a phone, a link to a mistake opens with its reason, beside the board", async ({
  game,
  page,
  review,
}) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await review.open(`${ENDING}&dark=Ann&light=Bo&why=3`);
  await expect(page.locator(".score-bar b")).toHaveText(["Ann", "Bo"]);
  await expect(game.square("h8")).toHaveAccessibleName(/^h8, empty, legal move, the move played/);
  await expect(game.square("a8")).toHaveAccessibleName(/^a8, empty, legal move, the better move/);
  await expect(game.board).toBeInViewport({ ratio: 0.99 });
  await expect(review.commentary.getByText("turns a win into a draw")).toBeInViewport({
    ratio: 0.99,
  });
  await game.expectAccessible();

  await game.button("Show h8").click();
  await expect(game.square("g8")).toHaveAttribute("data-disc", "light");
  await expect(review.commentary).toContainText("3. Dark played h8");
  await expect(review.commentary).toContainText("Best play after h8");
  await review.commentary
    .getByRole("link", { name: /^Lesson/ })
    .first()
    .click();
  await expect(page).toHaveURL(/#lesson=/);
});

test("the numbers can be switched off, and stay off", async ({ game, page, review }) => {
  await review.open(`${ENDING}&at=2`);
  await expect(game.square("a8")).toHaveText("+6");
  await review.openTools();
  await page.getByRole("checkbox", { name: "Numbers on the board" }).uncheck();
  await page.reload();
  await review.finished();
  await expect(game.square("a8")).toHaveAccessibleName("a8, empty, legal move");
});

test("values are on the board, and the screen says whether they are exact", async ({
  game,
  page,
  review,
}) => {
  await review.open(ENDING);
  await review.finished();
  await review.moves.nth(1).click();
  await expect(review.standing).toHaveText("Dark wins by 6 with best play Exact");
  await expect(game.square("a8")).toHaveText("+6");
  await expect(game.square("a8")).toHaveAccessibleName(
    "a8, empty, legal move, exactly plus 6, best",
  );
  await expect(game.square("h8")).toHaveAccessibleName("h8, empty, legal move, exactly 0");
  await expect(page.locator(".totals")).toHaveText(/^Mean loss a move Dark [1-6]\.\d Light 0\.0$/);

  await review.open("#game=f5d6&at=2");
  await expect(review.moves).toHaveText(["f5", "d6"]);
  await expect(review.standing).toContainText("Book");
  await expect(page.locator(".square[aria-label*='legal move, about']")).toHaveCount(5);

  await review.open("#game=f5f4g3g4e3g2&at=6");
  await expect(review.standing).toContainText("Estimate");
});

test("a screen reader hears each step, and the focus is never lost", async ({
  game,
  page,
  review,
}) => {
  await review.open(`${ENDING}&at=6`);
  await expect(review.graph).toBeFocused();
  await expect(game.announcement).toHaveText(
    "Analysis finished. The two sides made 1 clear mistake.",
  );
  await review.currentMove.focus();
  for (let step = 0; step < 3; step++) await page.keyboard.press("ArrowLeft");
  await expect(review.currentMove).toHaveAccessibleName("3. h8, Dark, mistake, 6 worse");
  await expect(review.currentMove).toBeFocused();
  await expect(review.graph).toHaveAttribute("aria-valuetext", "Move 3, h8: A draw");
  await expect(game.announcement).toHaveText(/^3\. Dark played h8\. A mistake\..* Better was a8\./);

  await game.button("Show why").press("Enter");
  await expect(game.announcement).toContainText("The board shows the position before it.");
  await expect(game.button("Next move")).toBeFocused();
  await game.button("Show a8").press("Enter");
  await expect(game.announcement).toHaveText("The board shows the position after a8.");
  await review.graph.press("Escape");
  await expect(game.square("a8")).not.toHaveAttribute("data-disc");
});

test("the focus arrives on the heading, and leaves a phone at the board", async ({
  games,
  page,
}) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await games.open();
  await games.importText(GAMES.draw);
  await expect(page.getByRole("heading", { name: "Review" })).toBeFocused();
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test("Play from here asks before it discards a game, and does not count", async ({
  game,
  page,
  review,
}) => {
  await game.open({ moves: "d3c3" });
  await review.open(`#game=${GAMES.wipeout}&at=9`);
  await review.openMenu();
  await expect(game.button("Play from here")).toBeDisabled();
  await game.closeSheet();
  await game.button("Previous move").click();
  await review.openMenu();
  await page.getByRole("combobox", { name: "Play against" }).selectOption("Master");
  await game.button("Play from here").click();
  await game.button("Keep playing").click();
  await expect(review.commentary).toBeVisible();
  expect((await game.saved()).game.moves).toBe("d3c3");

  await game.button("Play from here").click();
  await game.button("Start new game").click();
  await expect(page.locator(".score-bar")).toContainText("Master");
  await expect(game.status).toContainText("Not counted in your record");
  await game.play("c7");
  await expect(game.status).toContainText("You win 13–0");
  await expect(game.results).toHaveCount(0);
});

test("an analysis can be left at any time, and never holds up the live game", async ({
  game,
  page,
  review,
  site,
}) => {
  const weights = gate();
  site.tamper(WEIGHTS, (file) => weights.promise.then(() => file));
  await game.open({ moves: "f5d6" });
  await review.open(`#game=${GAMES.draw}`);
  await expect(page.getByRole("progressbar", { name: "Analysis" })).toBeVisible();
  await expect(game.button("Start")).toBeDisabled();

  await page.goBack();
  await game.play("c3");
  await expect(game.discs).toHaveCount(8);
  weights.resolve();
  await page.goForward();
  await expect(page.locator(".graph")).toHaveAttribute("data-drawn");
});

for (const [what, file, serve, message] of [
  ["missing weights", WEIGHTS, () => undefined, "Part of the engine failed to load"],
  ["damaged weights", WEIGHTS, (file: Buffer) => file.subarray(0, 1000), "arrived damaged"],
  ["a missing book", BOOK, () => undefined, "Part of the engine failed to load"],
  ["a damaged book", BOOK, (file: Buffer) => file.subarray(0, 1000), "arrived damaged"],
  ["a missing worker", /worker\.js$/, () => undefined, "engine failed to load"],
] as const) {
  test(`with ${what}, a review says so and offers Retry`, async ({
    game,
    review,
    site,
    expectedErrors,
  }) => {
    expectedErrors.push(file, /weights-/);
    const mend = site.tamper(file, serve);
    await review.open(`${ENDING}&at=6`);
    await expect(game.alert).toContainText(message);
    await game.button("Previous move").click();
    await expect(game.discs).toHaveCount(63);
    mend();
    await game.button("Retry").click();
    await expect(review.moments).toHaveCount(1);
    await expect(game.alert).toBeEmpty();
  });
}

for (const colorScheme of ["light", "dark"] as const) {
  test(`the ${colorScheme} review fits every screen, and axe finds nothing`, async ({
    game,
    page,
    review,
  }) => {
    await page.emulateMedia({ colorScheme });
    await review.open(`${ENDING}&dark=${"W".repeat(60)}`);
    await review.moments.first().click();
    await game.expectAccessible();
    await review.goOn("Show answer");
    await game.expectAccessible();
    await game.button("Show a8").click();
    for (const [width, height] of [
      [1920, 1080],
      [1100, 600],
      [568, 320],
      [320, 568],
    ] as const) {
      await page.setViewportSize({ width, height });
      await page.evaluate(() => scrollTo(0, 0));
      for (const part of [game.board, game.button("All moves")]) {
        await expect(part, `${width}x${height}`).toBeInViewport({ ratio: 0.999 });
      }
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
        width,
      );
    }
    await game.expectAccessible();
  });
}

for (const [width, height] of [
  [1280, 720],
  [900, 600],
  [375, 667],
] as const) {
  test(`neither analysis nor a step moves a control at ${width}x${height}`, async ({
    page,
    review,
    site,
  }) => {
    const engine = gate();
    site.tamper(/\/worker\.js$/, (file) => engine.promise.then(() => file));
    await page.setViewportSize({ width, height });
    await review.open("#game=d3c5b6e3f2c2f6b5a5e2f3e6d2c4");
    const places = () =>
      page
        .locator(".board, .bar, .tabs, .plot, .commentary")
        .evaluateAll((all) =>
          all.map((it) => Math.round(it.getBoundingClientRect().top + scrollY)),
        );
    const before = await places();

    engine.resolve();
    for (const button of ["Start", "Show answer", "Next", "All moves", "Next move"]) {
      await review.goOn(button);
      expect(await places(), button).toEqual(before);
    }
  });
}
