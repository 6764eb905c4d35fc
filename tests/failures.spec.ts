import { asksBeforeLeaving, setDatabase, UNRELIABLE_DATABASE } from "./support/database.ts";
import { expect, test } from "./support/fixtures.ts";
import { pgnOf } from "./support/games.ts";

const UNREACHABLE = "Your stored games and notes are safe";
const LINK = "#game=f5d6c3&at=1";

test.beforeEach(({ context }) => context.addInitScript(UNRELIABLE_DATABASE));

for (const how of ["closed", "slow"] as const)
  test(`a database that is ${how} is no empty one, and is tried again`, async ({
    game,
    games,
    page,
  }) => {
    await games.open();
    await games.importText(`${pgnOf(2)}`);
    await expect(games.outcome).toHaveText("2 games are now in your library.");
    await setDatabase(page, how);
    await page.reload();
    await expect(page.getByText(UNREACHABLE)).toBeVisible();
    await expect(games.library).toContainText("cannot be shown just now");
    await game.expectAccessible();

    expect((await games.backUp()).name).toMatch(/-partial\.json$/);
    await expect(page.getByText("That backup is partial")).toBeVisible();

    await setDatabase(page, "sound");
    await expect(games.rows).toHaveCount(2);
    await expect(page.getByText(UNREACHABLE)).toBeHidden();
    expect((await games.backUp()).name).not.toContain("partial");
  });

test("a note written while the stored one cannot be read joins it", async ({
  game,
  page,
  review,
}) => {
  const note = page.getByRole("textbox", { name: "Note on this move" });
  await review.open(LINK);
  await review.openTools();
  await game.button("Add note").click();
  await note.fill("Stored");
  await note.blur();
  await page.waitForFunction(() => !localStorage.getItem("reversi.journal"));
  await setDatabase(page, "closed");
  await page.reload();
  await expect(page.getByText(UNREACHABLE)).toBeVisible();
  await game.button("Add note").click();
  await note.fill("Blind");
  await setDatabase(page, "sound");
  await expect(note).toHaveValue("Stored\nBlind");
});

test("while a change cannot be written every screen says so, and leaving asks", async ({
  game,
  games,
  page,
}) => {
  await games.open();
  await games.importText(`${pgnOf(2)}`);
  await expect(games.outcome).toHaveText("2 games are now in your library.");
  expect(await asksBeforeLeaving(page)).toBe(false);
  await setDatabase(page, "closed");
  await games.edit("Player 1");
  await game.button("Delete").click();
  await expect(page.getByText(UNREACHABLE)).toBeVisible();
  await expect(games.outcome).toHaveText("2 games are now in your library.");

  for (const [place, screen] of [
    ["#play", "play"],
    ["#learn", "learn"],
    ["#setup", "setup"],
    ["#lesson=corners", "learn"],
    [LINK, "review"],
  ] as const) {
    await page.evaluate((place) => location.assign(place), place);
    await expect(page.locator(`[data-screen=${screen}]`).getByText(UNREACHABLE)).toBeVisible();
  }
  const asked = page.waitForEvent("dialog");
  await page.close({ runBeforeUnload: true });
  expect((await asked).type()).toBe("beforeunload");
  await (await asked).dismiss();

  await setDatabase(page, "sound");
  await expect(page.getByText(UNREACHABLE)).toBeHidden();
  expect(await asksBeforeLeaving(page)).toBe(false);
});

test("after the site's data is cleared under the tab, an import is new again", async ({
  games,
  page,
}) => {
  await games.open();
  for (let time = 0; time < 2; time++) {
    await games.importText(`${pgnOf(2)}`);
    await expect(games.box).toHaveValue("");
    await expect(games.outcome).toHaveText("2 games are now in your library.");
    await page.evaluate(
      () =>
        new Promise((done) =>
          indexedDB.deleteDatabase("reversi").addEventListener("success", done),
        ),
    );
  }
});

test("an edit, a deletion and a draft outlast a reload before the database answers", async ({
  game,
  games,
  page,
}) => {
  await games.open();
  await games.importText(`${pgnOf(3)}`);
  await expect(games.outcome).toContainText("3 games");
  await setDatabase(page, "slow");
  await games.edit("Player 1");
  await game.button("Delete").click();
  await (await games.edit("Player 2")).getByLabel("Event").fill("Club night");
  await game.button("Save").click();
  await (await games.edit("Player 3")).getByLabel("Dark player").fill("Half typ");
  await setDatabase(page, "sound");
  await page.reload();
  await expect(games.rows).toHaveText([/Player 2.*Club night/, /Half typ/]);
});

test("so do a variation and a note, even if the next visit only plays", async ({
  game,
  page,
  review,
}) => {
  await game.open();
  await setDatabase(page, "slow");
  await review.open(LINK);
  await game.play("f6");
  await game.button("Add note").click();
  await page.getByRole("textbox", { name: "Note on this move" }).fill("Diagonal");
  await setDatabase(page, "sound");
  await game.open();
  await page.waitForFunction(() => !localStorage.getItem("reversi.journal"));
  await review.open(LINK);
  await expect(page.getByRole("button", { name: /f6.*with a note/ })).toBeVisible();
});

test("a name outlasts a reload from its first letters on", async ({ game, page }) => {
  await game.open({ mode: "two_players" });
  const name = page.getByLabel("Dark’s name");
  await game.openSheet("choices");
  await name.pressSequentially("Ann Le");
  await game.reload();
  await game.openSheet("choices");
  await expect(name).toHaveValue("Ann Le");
});

for (const [browser, answer, times] of [
  ["decides at once", "async () => false", 3],
  ["asks the player", "() => new Promise(() => {})", 1],
] as const) {
  test(`progress in Learn alone asks for persistence, where the browser ${browser}`, async ({
    game,
    page,
  }) => {
    await page.addInitScript(`navigator.storage.persist = () => {
      sessionStorage.asked = Number(sessionStorage.asked ?? 0) + 1;
      return (${answer})();
    }`);
    const asked = () => page.evaluate(() => Number(sessionStorage.getItem("asked")));
    const advice = page.getByText("This browser may erase your games");
    await page.goto(`${game.url}#lesson=trapping`);
    await game.button("Show answer").click();
    expect(await asked()).toBe(0);
    await page.locator(".square:has([data-mark=better])").first().click();
    await expect.poll(asked).toBe(1);

    for (let visit = 2; visit <= 3; visit++) {
      await game.open();
      await page.getByRole("link", { name: "Learn", exact: true }).click();
      await expect(advice).toBeVisible();
    }
    expect(await asked()).toBe(times);
  });
}
