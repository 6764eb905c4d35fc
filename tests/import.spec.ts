import { expect, test } from "./support/fixtures.ts";
import { Game } from "./support/game.ts";
import { Games, pgnOf, saveWithRecent } from "./support/games.ts";
import { gate } from "./support/gate.ts";
import { GAMES } from "./support/saves.ts";

const READER = /reader-module_bg\.wasm$/;

test("pasted text is imported by keyboard alone, and only then is the reader fetched", async ({
  game,
  games,
  page,
  site,
}) => {
  await games.open();
  await game.button("Add games").press("Enter");
  await games.box.focus();
  await page.keyboard.type("Look at this, from table a1\n1. F5 D6 2. C3");
  expect(site.paths(/reader/)).toEqual([]);
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(/#game=f5d6c3&id=[0-9a-f]{16}$/);
});

test("a file is read in its own encoding, chosen or dropped", async ({ games, page }) => {
  await games.open();
  await games.importFile(Buffer.from('\ufeff[Black "Zoë"]\r\n\r\n1. f5 d6', "utf16le"));
  await expect(page).toHaveURL(/#game=f5d6&dark=Zo%C3%AB&id=[0-9a-f]{16}$/);

  await page.goBack();
  const dataTransfer = await page.evaluateHandle(() => {
    const data = new DataTransfer();
    data.items.add(new File(["(;GM[2];B[dc])"], "game.sgf"));
    return data;
  });
  await games.unfold("Add games");
  await games.box.dispatchEvent("drop", { dataTransfer });
  await expect(page).toHaveURL(/#game=d3&id=[0-9a-f]{16}$/);
});

test("a bad record opens nothing, names the cause and offers the sound part", async ({
  game,
  games,
  page,
}) => {
  await games.open();
  const text = `${GAMES.draw.slice(0, 24)}a1h8`;
  await games.importText(text);
  await expect(games.outcome).toContainText("Could not import. Move 13, a1, is not legal.");
  await expect(games.outcome).toBeFocused();
  await expect(games.box).toHaveValue(text);
  await page.keyboard.press("Tab");
  await expect(page.getByRole("link", { name: "Review the first 12 moves" })).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(game.discs).toHaveCount(16);
  await page.goBack();
  await expect(games.box).toHaveValue(text);
  await expect(games.rows).toHaveCount(0);
});

test("the one correction that makes a game legal is offered", async ({ game, games, page }) => {
  await games.open();
  await games.importText("f5 f4 c3 c6 5c d6 f3 c4 c7");
  await expect(games.outcome).toContainText("The whole game is legal if move 5 is c5, not 5c.");
  await game.button("Keep it with this change").click();
  await expect(page).toHaveURL(new RegExp(`#game=${GAMES.wipeout}&id=[0-9a-f]{16}$`));
});

test("a few games are kept at once and only once, and the faulty are named", async ({
  games,
  page,
}) => {
  const text = `${pgnOf(7, (number) => (number === 4 ? "f5 d6 a1" : GAMES.draw))}`;
  await games.open();
  await games.importText(text);
  await expect(games.outcome).toHaveText("6 games are now in your library.");
  await expect(page.getByRole("region", { name: "1 faulty game" })).toContainText("a1");
  await page.reload();
  await expect(games.rows).toHaveCount(6);
  await games.importText(text);
  await expect(games.outcome).toHaveText("6 games were in your library already.");
  await expect(games.rows).toHaveCount(6);
});

test("a long import keeps some of its games, or all", async ({ game, games }) => {
  await games.open();
  await games.importFile(pgnOf(101));
  await games.list.getByRole("checkbox", { name: "Game 3" }).check();
  await game.button("Keep 1 selected").click();
  await expect(games.rows).toHaveText([/Player 3/]);
  await games.list.getByRole("searchbox").fill("player 10");
  await game.button("Keep 3 found").click();
  await expect(games.rows).toHaveCount(4);
  await games.list.getByRole("searchbox").fill("");
  await game.button("Keep all 101").click();
  await expect(games.outcome).toContainText("101 games are now a collection.");
  await expect(games.list).toBeHidden();
});

test("input with no game is explained, and over 16 MB is refused without the reader", async ({
  games,
  site,
}) => {
  await games.open();
  await games.importFile(Buffer.alloc(16 * 1024 * 1024 + 1));
  await expect(games.outcome).toContainText("over 16 MB");
  expect(site.paths(/reader/)).toEqual([]);
  await games.importText("See you on Thursday.");
  await expect(games.outcome).toContainText("No moves or position found");
});

test("50,000 games are paged and searched, and back returns to the same place", async ({
  game,
  games,
  page,
}) => {
  await games.open();
  await games.importFile(
    pgnOf(50_000, (number) => (number === 31_415 ? "f5 d6 a1" : GAMES.wipeout)),
  );
  await expect(page.getByRole("heading", { name: "50,000 games to choose from" })).toBeFocused();
  await expect(games.list).toContainText("Show only the game with a fault");
  await expect(games.imported).toHaveCount(10);

  await game.button("Next").click();
  await expect(games.imported.first()).toContainText("Game 11");
  await games.list.getByRole("textbox", { name: "Page" }).fill("99999");
  await page.keyboard.press("Enter");
  await expect(games.imported.last()).toContainText("Game 50,000");

  await games.list.getByRole("searchbox").fill("player 31415");
  await expect(games.imported).toHaveText([/Move 3, a1, is not legal/]);
  await games.imported.getByRole("link").click();
  await expect(game.discs).toHaveCount(6);
  await page.goBack();
  await expect(games.list.getByRole("searchbox")).toHaveValue("player 31415");

  await game.button("Close list").click();
  await expect(games.list).toBeHidden();
  await expect
    .poll(() => page.workers().filter((worker) => worker.url().includes("reader")))
    .toEqual([]);
});

test("a long paste goes straight to the reader, and names in it stay text", async ({
  context,
  games,
  page,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await games.open();
  const text = `[Black "<img src=x>"]\nf5 d6 *\n${pgnOf(200)}`;
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await games.unfold("Add games");
  await games.box.press("ControlOrMeta+v");
  await expect(games.imported.first()).toContainText("<img src=x>");
  await expect(games.box).toBeEmpty();
});

test("a reader that fails to load is reported, and the next import tries again", async ({
  expectedErrors,
  games,
  page,
  site,
}) => {
  expectedErrors.push(/reader-module|WebAssembly/);
  const mend = site.tamper(READER, () => undefined);
  await games.open();
  await games.importText("f5d6");
  await expect(games.outcome).toContainText("failed to load");
  mend();
  await games.importText("f5d6");
  await expect(page).toHaveURL(/#game=f5d6&id=[0-9a-f]{16}$/);
});

test("a slow import is replaced by the next", async ({ games, page, site }) => {
  const held = gate();
  site.tamper(READER, (file) => held.promise.then(() => file));
  await games.open();
  await games.importText("f5d6");
  await expect(page.getByText("Reading…")).toBeVisible();
  await games.importText("d3c5");
  held.resolve();
  await expect(page).toHaveURL(/#game=d3c5&id=[0-9a-f]{16}$/);
});

test("reading stops when it is cancelled, or the screen is left", async ({
  game,
  games,
  page,
  site,
}) => {
  const held = gate();
  site.tamper(READER, (file) => held.promise.then(() => file));
  const readers = () => page.workers().filter((worker) => worker.url().includes("reader"));
  await games.open();
  for (const stop of [game.button("Cancel"), page.getByRole("link", { name: "Play a game" })]) {
    await games.importText("f5d6");
    await expect.poll(readers).toHaveLength(1);
    await stop.click();
    await expect.poll(readers).toEqual([]);
  }
  held.resolve();
  await games.visit();
  await expect(games.box).toHaveValue("f5d6");
});

test("everything moves to another browser in one file, and counts once", async ({
  browser,
  game,
  games,
  page,
}) => {
  await game.open({ moves: GAMES.wipeout.slice(0, -2) });
  await game.play("c7");
  await game.choose("Two players");
  await game.play("d3c5");
  await games.open();
  const backup = await games.backUp();
  expect(backup.name).toMatch(/^reversi-backup-\d{4}-\d\d-\d\d\.json$/);

  const there = new Games(new Game(await browser.newPage({ serviceWorkers: "block" }), game.url));
  await there.open();
  await there.importFile(backup.contents, "Import backup");
  await expect(there.outcome).toContainText("It added 2 games. Your record has 1 more result.");
  await expect(there.rows).toHaveText([/In progress/, /Beat Medium/]);
  await there.game.open();
  await expect(there.game.square("c5")).toHaveAccessibleName("c5, light, last move");
  await there.game.expectRecord("Medium", 1, 1, 1, 13, 13);
  await there.game.page.close();

  await games.importFile(backup.contents);
  await expect(games.outcome).toContainText("It held nothing new.");
  await page.getByRole("link", { name: "Play", exact: true }).click();
  await game.expectRecord("Overall", 1);
});

for (const colorScheme of ["light", "dark"] as const) {
  test(`the Games screen is accessible and fits 320 px in the ${colorScheme} theme`, async ({
    game,
    games,
    page,
  }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await page.emulateMedia({ colorScheme });
    const check = async () => {
      await game.expectAccessible();
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    };
    await games.open();
    await games.importText("f5d6a1");
    await expect(games.outcome).toBeFocused();
    await check();

    await games.open(saveWithRecent(12));
    const odd = `[Black "${"W".repeat(80)}"]\nf5 i9 *\n[Size "10"]\nf5 *\n`;
    await games.importFile(Buffer.from(odd + pgnOf(20_000, () => "f5")));
    await expect(games.imported).toHaveCount(10);
    await check();

    await games.rows.first().getByRole("button", { name: "Edit" }).click();
    await check();
    await game.button("Delete").click();
    await game.button("Select").click();
    await check();
  });
}
