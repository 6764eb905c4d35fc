import { Dice } from "../support/dice.ts";
import { expect, test } from "../support/fixtures.ts";
import { Game } from "../support/game.ts";
import { Games, randomGame } from "../support/games.ts";
import { Review } from "../support/review.ts";
import { legalMoves, play, START } from "../support/rules.ts";
import { percentile, report } from "./figures.ts";
import { STEP_BACK, timeEach } from "./timing.ts";

const DEPTH = 20;
const TYPE = `{
  const note = document.querySelector(".note textarea");
  Object.assign(note, { value: note.value + "a" }).dispatchEvent(new Event("input", { bubbles: true }));
}`;

type Tree = Map<string, Tree>;

/** PGN of a line of 20 moves with about `size` more, in lines that leave the tree anywhere. */
function study(size: number): string {
  const [dice, root]: [Dice, Tree] = [new Dice(1), new Map()];
  const main = randomGame(1).split(" ");
  for (let count = 0; count < size - DEPTH; ) {
    let [tree, position] = [root, START];
    const fork = count === 0 ? DEPTH : dice.below(DEPTH);
    for (let depth = 0; depth < DEPTH; depth++) {
      const known = count < DEPTH ? main.slice(depth, depth + 1) : [...tree.keys()];
      const move = dice.pick(depth < fork && known.length > 0 ? known : legalMoves(position));
      if (move === undefined) break;
      const next = tree.get(move) ?? new Map();
      count += Number(!tree.has(move));
      tree.set(move, next);
      [tree, position] = [next, play(position, move)];
    }
  }
  const write = ([first, ...others]: [string, Tree][]): string =>
    first
      ? `${first[0]} ${others.map((it) => `(${write([it])}) `).join("")}${write([...first[1]])}`
      : "";
  return `[Event "Study"]\n\n${write([...root])} *`;
}

test("tree", async ({ browser, site }) => {
  const medians = [];
  for (const size of [1000, 10_000]) {
    const game = new Game(await browser.newPage({ serviceWorkers: "block" }), site.url);
    const [games, review, { page }] = [new Games(game), new Review(game), game];
    await games.open();
    await games.importFile(Buffer.from(study(size)));
    await review.goOn("All moves");
    await page.keyboard.press("End");
    await expect(page.locator(".variation").first()).toBeVisible();
    await review.openTools();
    await game.button("Add note").click();
    const typing = percentile(await timeEach(page, TYPE, 20), 0.5);
    const [keeping = 0] = await timeEach(page, "document.activeElement.blur()", 1);
    await page.waitForTimeout(2000);
    const step = percentile(await timeEach(page, STEP_BACK, DEPTH), 0.5);
    const variations = `const moves = document.querySelectorAll(".variation button");
      moves[(7 * run) % moves.length].click()`;
    const jump = percentile(await timeEach(page, variations, 10), 0.5);
    report(`In a tree of ${size}: a step`, step, "ms");
    report("A step into another variation", jump, "ms");
    report("A letter of a note", typing, "ms");
    report("Storing the note", keeping, "ms");
    medians.push({ step, typing });
    await page.close();
  }
  const [small, large] = medians;
  if (!small || !large) return;
  report("A step, 10,000 moves beside 1,000", large.step / small.step, "×", "about 1");
  report("A letter, likewise", large.typing / small.typing, "×", "about 1");
});
