import type { Page } from "@playwright/test";
import { expect, test } from "./support/fixtures.ts";
import { download, pgnOf } from "./support/games.ts";
import { ENDING } from "./support/review.ts";
import { GAMES } from "./support/saves.ts";

const NOTE = "{角} [a\\b]\nSafer";

function explorerRows(page: Page) {
  return page.getByRole("list", { name: "Moves from here" }).getByRole("button", { name: /game/ });
}

test("variations and notes outlast a reload, and a trip through PGN and SGF", async ({
  game,
  games,
  page,
  review,
}) => {
  const tried = page.getByRole("list", { name: "Variation" }).getByRole("button");
  const note = page.getByRole("textbox", { name: "Note on this move" });
  const expectKept = async () => {
    await expect(tried).toHaveText(["f6", "e6"]);
    await tried.last().click();
    await expect(note).toHaveValue(NOTE);
  };
  await review.open("#game=f5d6c3&at=1");
  await game.play("f6e6");
  await game.button("Add note").click();
  await note.fill(NOTE);
  const other = await game.secondTab();
  await other.page.goto(page.url());
  await expect(other.page.getByRole("button", { name: /e6.*with a note/ })).toBeVisible();
  await other.page.close();
  await game.reload();
  await expectKept();

  for (const format of ["PGN", "SGF"]) {
    await games.visit();
    await games.edit("Annotated");
    const file = await download(game, `Export ${format}`);
    await game.button("Delete").click();
    await expect(games.rows).toHaveCount(0);
    await games.importFile(file.contents);
    await expectKept();
  }
});

test("the explorer lists the library's moves, turned to fit, and plays them", async ({
  game,
  games,
  page,
  review,
}) => {
  const moves = [GAMES.wipeout, GAMES.draw, GAMES.draw];
  await games.open();
  await games.importText(`${pgnOf(3, (number) => moves[number - 1] ?? "")}`);
  await expect(games.outcome).toContainText("3 games are now");
  await review.open("#game=c4&at=1");
  await page.reload();
  await game.button("Explorer").click();
  const rows = explorerRows(page);
  await expect(rows).toHaveText([/c3/, /c5/]);
  await expect(rows.first()).toHaveAccessibleName(
    /^c3, .*Diagonal, 67%, 2 games: 0 won, 2 drawn, 0 lost$/,
  );
  await game.expectAccessible();

  await rows.last().press("Enter");
  await expect(game.square("c5")).toHaveAccessibleName(/light, last move/);
  await expect(rows).toHaveText([/f6/]);
  await expect(rows).toBeFocused();
  await game.play("b6");
  await expect(rows).toHaveCount(0);
});

test("a database of version 1 is read, and sheds the reviews of games that it lacks", async ({
  game,
  page,
  review,
}) => {
  await game.store({});
  await page.evaluate(async (moves) => {
    const opening = indexedDB.open("reversi", 1);
    opening.onupgradeneeded = () => {
      const id = "00000000000000aa";
      const imported = { id, time: 1, number: 1, game: { moves, dealt: 0, labels: {} } };
      const text = JSON.stringify({ body: { imported }, edited: 0 });
      opening.result.createObjectStore("games").put(text, id);
      const reviews = opening.result.createObjectStore("reviews");
      for (let key = 0; key < 100; key++) reviews.put("", `${key}`.padStart(16, "0"));
    };
    await new Promise((opened) => opening.addEventListener("success", opened));
    opening.result.close();
  }, GAMES.wipeout);
  await review.open(ENDING);
  await review.finished();
  const countReviews = async () => {
    const opening = indexedDB.open("reversi");
    await new Promise((opened) => opening.addEventListener("success", opened));
    const counting = opening.result.transaction("reviews").objectStore("reviews").count();
    await new Promise((counted) => counting.addEventListener("success", counted));
    return counting.result;
  };
  await expect.poll(() => page.evaluate(countReviews)).toBe(1);
  await review.open("#game=f5&at=1");
  await game.button("Explorer").click();
  await expect(explorerRows(page)).toHaveText([/f4/]);
});

test("a note that is being typed stays with its game when Back leads to another", async ({
  game,
  games,
  page,
  review,
}) => {
  await review.open("#game=f5f6&analysis=00000000000000aa");
  await review.open("#game=f5d6&dark=Ann&at=2");
  await game.button("Add note").click();
  await page.getByRole("textbox", { name: "Note on this move" }).fill("Mine");
  await page.goBack();
  await expect(review.moves).toHaveText(["f5", "f6"]);
  await games.visit();
  await expect(games.rows).toHaveText([/Ann.*Annotated/]);
});

test("a database of version 2 gets a new index, by which a link finds its notes", async ({
  game,
  page,
  review,
}) => {
  await game.store({});
  await page.evaluate(async () => {
    const opening = indexedDB.open("reversi", 2);
    opening.onupgradeneeded = () => {
      const id = "00000000000000aa";
      const game = { moves: "f5d6", dealt: 0, labels: { dark: "Ann" } };
      const variations = [{ kind: "note", moves: "f5d6", time: 1, text: "From before" }];
      const body = { imported: { id, time: 1, number: 1, game } };
      const table = (name: string) => opening.result.createObjectStore(name);
      table("games").put(JSON.stringify({ body, edited: 1, variations }), id);
      table("index").put(`${id} ${id} ? 0 f5d6\n`, "00");
      table("reviews");
    };
    await new Promise((opened) => opening.addEventListener("success", opened));
    opening.result.close();
  });
  await review.open("#game=f5d6&dark=Ann&at=2");
  await expect(page.getByRole("textbox", { name: "Note on this move" })).toHaveValue("From before");
});
