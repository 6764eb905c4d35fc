import { readFileSync } from "node:fs";
import { expect, test } from "./support/fixtures.ts";
import type { Game } from "./support/game.ts";
import { ENDING } from "./support/review.ts";
import { legalMoves, type Position, play } from "./support/rules.ts";
import { GAMES } from "./support/saves.ts";

const LEARNS_FILES = /learn|\.tsv$/;

/** The first ending with six empty squares, and its link, which holds the position's FNV-1a hash. */
function ending(): { start: Position; link: string } {
  const positions = readFileSync("public/puzzles.tsv", "utf8").match(/^[XO-]{64} [XO]/gm) ?? [];
  const start = positions.find((it) => it.split("-").length === 7) ?? "";
  const mix = (hash: number, byte: number) => Math.imul(hash ^ byte, 0x01000193) >>> 0;
  const id = Buffer.from(start).reduce(mix, 0x811c9dc5).toString(16).padStart(8, "0");
  return { start, link: `#puzzle=${id}` };
}

/** Whether `side` wins with best play, by the tests' own rules. */
function isWon(position: Position, side: string): boolean {
  const next = legalMoves(position).map((square) => play(position, square));
  const count = (disc: string) => position.slice(0, 64).split(disc).length;
  if (next.length === 0) return count(side) > count(side === "X" ? "O" : "X");
  return next[position.endsWith(side) ? "some" : "every"]((it) => isWon(it, side));
}

async function cells({ page }: Game): Promise<string> {
  const discs = await page
    .locator(".square")
    .evaluateAll((squares: HTMLElement[]) => squares.map(({ dataset }) => `${dataset.disc}`));
  return discs.map((disc) => ({ dark: "X", light: "O" })[disc] ?? "-").join("");
}

/** Plays a move that keeps the win for `side`, in the position on the board. */
async function keepTheWin(game: Game, side: string): Promise<void> {
  const position = `${await cells(game)} ${side}`;
  const square = legalMoves(position).find((it) => isWon(play(position, it), side)) ?? "";
  await game.play(square);
  await expect(game.square(square)).toHaveAttribute("data-disc");
}

test.describe("on a phone", () => {
  test.use({ viewport: { width: 375, height: 667 } });

  test("a newcomer is led through five lessons to a game against Easy", async ({ game, page }) => {
    const welcome = page.getByRole("link", { name: "New to Reversi?" });
    const expectInView = async () => {
      for (const part of [".board", ".words", ".task .buttons"])
        await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
    };
    await game.hurry();
    await game.open();
    await welcome.click();
    await expect(page.getByRole("heading", { name: "Trapping" })).toBeFocused();
    await expect(game.announcement).toContainText("You are Dark.");
    await game.expectAccessible();

    for (const [number, square] of ["f5", "f3", "h3", "g8", "h1"].entries()) {
      await expect(page.locator(".counter")).toHaveText(`${number + 1} of 5`);
      await expectInView();
      if (square === "f3") {
        await game.play("g4");
        await expect(game.square("g4")).toHaveAccessibleName(/^g4, dark.*your try/);
        await page.reload();
        await game.button("Retry").click();
      }
      await game.play(square);
      await expectInView();
      await game.button("Next").click();
    }
    await game.button("Play a game against Easy").click();
    await expect(game.choices).toHaveText("Easy · Dark");
    await expect(welcome).toBeHidden();

    await page.getByRole("link", { name: "Learn", exact: true }).click();
    await page.getByRole("link", { name: /^Course 5 of/ }).click();
    await expect(page.getByRole("link", { name: "Passing Done" })).toBeVisible();
    await game.expectAccessible();
  });

  test("Learn opens on today, and a solved puzzle starts a streak", async ({ game, page }) => {
    const today = page.getByRole("region", { name: "Puzzle of the day" });
    await game.hurry();
    await page.clock.setFixedTime("2030-01-01T12:00Z");
    await page.goto(`${game.url}#learn`);
    await expect(page.getByRole("link", { name: "Start" })).toBeInViewport({ ratio: 0.99 });
    await expect(today.locator(".diagram")).toHaveCount(2);
    await expect(today).toBeInViewport({ ratio: 0.99 });

    await today.getByRole("link", { name: /^Easy/ }).click();
    await expect(game.announcement).toContainText("to play and win");
    const side = (await game.announcement.textContent())?.startsWith("Dark") ? "X" : "O";
    const next = game.button("Next puzzle");
    while (await next.isHidden()) {
      await keepTheWin(game, side);
      await expect(next.or(game.legalSquares).first()).toBeVisible();
    }
    await expect(game.announcement).toContainText(/rating is \d+, up \d+\. Your streak is 1 day/);
    await page.goBack();
    await expect(today.getByRole("link", { name: "Easy Solved" })).toBeVisible();
    await game.expectAccessible();

    await page.clock.setFixedTime("2030-01-02T12:00Z");
    await page.reload();
    await expect(today).toContainText("Your streak is 1 day. Solve one to keep it.");
    await expect(today).not.toContainText("Solved");
  });

  test("a sequence is played out and spoken before it is asked for", async ({ game, page }) => {
    await game.hurry();
    await page.goto(`${game.url}#lesson=counting`);
    await expect(game.announcement).toContainText("Dark has 29 discs, and Light 33.");
    await expect(game.button("Watch again")).toBeDisabled();
    await game.square("a2").press("Enter");
    await expect(game.answer).toContainText("This is an example to watch.");
    await game.button("Next").press("Enter");
    for (const [said, square, disc] of [
      ["Dark plays a4.", "a4", "dark"],
      ["Light plays a2.", "a2", "light"],
      ["Light has to pass. Dark plays a4.", "a2", "dark"],
    ] as const) {
      await expect(game.announcement).toContainText(said);
      await expect(game.square(square)).toHaveAttribute("data-disc", disc);
      await expect(game.button("Watch again")).toBeInViewport({ ratio: 0.99 });
      await expect(game.button("Next")).toBeFocused();
      await game.expectAccessible();
      await page.keyboard.press("Enter");
    }
    await expect(game.legalSquares.first()).toBeFocused();
    await game.square("h2").press("Enter");
    await expect(game.announcement).toContainText(/Light plays g1\..*You win 33–31/);
  });
});

test("someone who has just beaten Casual is not sent to the rules", async ({ game, page }) => {
  await game.open({ level: "Casual", moves: GAMES.wipeout.slice(0, -2) });
  await game.play("c7");
  await page.getByRole("link", { name: "Learn", exact: true }).click();
  const step = page.getByRole("region", { name: "Your next step" });
  await expect(step).toContainText("You have beaten Casual");
  await expect(step.getByRole("link")).toHaveAttribute("href", "#lesson=corners");
});

test("a won position is played against its level, and ticked off", async ({ game, page }) => {
  await game.hurry();
  await page.goto(`${game.url}#wins`);
  await expect(page.locator(".wins .diagram")).toHaveCount(6);
  await game.expectAccessible();
  await page.getByRole("button", { name: /^Against Master/ }).press("Enter");
  await expect(game.discs).toHaveCount(52);
  while (await game.nextTurn()) await keepTheWin(game, "X");
  await page.goBack();
  await expect(game.button("Against Master Won")).toBeVisible();
});

test("the welcome is gone for good after a first move", async ({ game, page }) => {
  const welcome = page.getByRole("link", { name: "New to Reversi?" });
  await game.open();
  await expect(welcome).toBeVisible();
  await game.play("f5");
  await game.button("New game").click();
  await game.reload();
  await expect(welcome).toBeHidden();
});

test("a puzzle is missed, tried again and won by keyboard alone", async ({ game, page }) => {
  const { start, link } = ending();
  const side = start.slice(-1);
  const move = (position: Position, wins: boolean) =>
    legalMoves(position).find((square) => isWon(play(position, square), side) === wins) ?? "";
  await game.hurry();
  await page.goto(game.url + link);
  await expect(game.announcement).toContainText("to play and win");
  await expect(page.locator(".task")).toContainText("Estimated difficulty");

  await game.square(move(start, false)).press("Enter");
  await expect(game.announcement).toContainText(`Not ${move(start, false)}.`);
  await expect(page.locator(".task")).toContainText(/Your rating is \d+, down/);
  await expect(game.announcement).toContainText(/Your rating is \d+, down/);
  await game.expectAccessible();
  await page.keyboard.press("Tab");
  await expect(game.button("Retry")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(game.legalSquares.first()).toBeFocused();

  const next = game.button("Next puzzle");
  await page.keyboard.press("i");
  while (await next.isHidden()) {
    const square = move(`${await cells(game)} ${side}`, true);
    await page.keyboard.type(`${square}\n`);
    await expect(game.square(square)).toHaveAttribute("data-disc");
    await expect(next.or(game.legalSquares).first()).toBeVisible();
  }
  await expect(game.announcement).toContainText("Solved");
  await next.press("Enter");
  await expect(page).not.toHaveURL(game.url + link);
  await page.goBack();
  await expect.poll(() => cells(game)).toBe(start.slice(0, 64));
});

test("a link that names nothing says so, and leads to the list", async ({ game, page }) => {
  await page.goto(`${game.url}#opening=sicilian`);
  await expect(page.locator(".learn")).toContainText("There is no opening “sicilian”.");
  await page.getByRole("link", { name: "Openings", exact: true }).click();
  await game.radio("Light").check();
  await game.expectAccessible();
  await page.getByRole("link", { name: /^Tiger/ }).click();
  await expect(game.announcement).toContainText("Play f5 d6 c3 d3 c4 as Light. Dark plays f5");
});

test("nothing of Learn is fetched until it is opened, and a failure can be retried", async ({
  game,
  page,
  review,
  site,
  expectedErrors,
}) => {
  await review.open(ENDING);
  await review.finished();
  await page.getByRole("link", { name: "Games", exact: true }).click();
  await expect(page.locator(".games")).toBeVisible();
  expect(site.paths(LEARNS_FILES)).toEqual([]);

  expectedErrors.push(/404/);
  const mend = site.tamper(/puzzles\.tsv$/, () => undefined);
  await page.getByRole("link", { name: "Learn", exact: true }).click();
  await expect(game.alert).toContainText("failed to load");
  mend();
  await game.button("Retry").click();
  await expect(page.getByRole("heading", { name: "Learn", exact: true })).toBeFocused();
  await expect(page.locator(".learn")).not.toContainText(/\b0\b/);
  await game.expectAccessible();
});

test.describe("after one visit to the game", () => {
  test.use({ serviceWorkers: "allow" });

  test("the puzzle of the day works with the server gone", async ({ game, page, site }) => {
    await game.open();
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await site.stop();
    await game.reload();
    await page.getByRole("link", { name: "Learn", exact: true }).click();
    await page.getByRole("link", { name: /^Hard/ }).click();
    await game.button("Show answer").click();
    await expect(game.announcement).toContainText("The answer is");
  });
});
