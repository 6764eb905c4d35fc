import { expect, test } from "./support/fixtures.ts";
import { saveWithRecent } from "./support/games.ts";
import { GAMES } from "./support/saves.ts";
import { Site } from "./support/site.ts";

test("back and forward step through the screens and leave the live game alone", async ({
  game,
  games,
  page,
}) => {
  await game.open({ mode: "two_players", moves: "d3c5" });
  const link = (name: string) =>
    page.getByRole("navigation", { name: "Site" }).getByRole("link", { name });
  await link("Games").click();
  await expect(link("Games")).toHaveAttribute("aria-current", "page");
  await expect(page.getByRole("heading", { name: "Games", exact: true })).toBeFocused();
  await games.importText(GAMES.wipeout);
  await expect(game.discs).toHaveCount(13);

  await page.goBack();
  await expect(games.library).toBeVisible();
  await page.goBack();
  await expect(game.square("c5")).toHaveAccessibleName("c5, light, last move");
  await expect(link("Play")).toHaveAttribute("aria-current", "page");
  await page.goForward();
  await page.goForward();
  await page.reload();
  await expect(game.discs).toHaveCount(13);
  expect((await game.saved()).game.moves).toBe("d3c5");
});

test("Help is reached from any screen", async ({ games, page }) => {
  await games.open();
  await page.getByRole("link", { name: "Help" }).click();
  await expect(page.getByRole("heading", { name: "How to play" })).toBeInViewport();
});

test("a finished game is listed, and its row opens its review", async ({ game, games, page }) => {
  await page.clock.setFixedTime("2025-03-01T12:00:00");
  await game.open({ level: "Hard", moves: GAMES.wipeout.slice(0, -2) });
  await game.play("c7");
  await page.getByRole("link", { name: "Games" }).click();
  await expect(games.rows.getByRole("link")).toHaveAccessibleName(
    "Beat Hard As Dark · 2025-03-01 Dark 13 Light 0",
  );
  await games.rows.getByRole("link").click();
  await expect(game.discs).toHaveCount(13);
});

test("back from a review returns to the same place in the list", async ({ game, games, page }) => {
  await games.open(saveWithRecent(78));
  await games.search.fill("f5 f6");
  await game.button("Next").click();
  await expect(game.button("Next")).toBeDisabled();
  await expect(game.button("Next")).toBeFocused();
  const link = games.rows.last().getByRole("link");
  await link.scrollIntoViewIfNeeded();
  const top = await page.evaluate(() => scrollY);
  await link.click();
  await expect(game.board).toBeVisible();
  await page.goBack();
  await expect(games.rows).toHaveCount(19);
  await expect(games.search).toHaveValue("f5 f6");
  await expect(link).toBeFocused();
  expect(await page.evaluate(() => scrollY)).toBe(top);
});

test("a link that goes wrong says where, and offers the part before", async ({
  game,
  games,
  page,
}) => {
  await page.goto(`${game.url}#game=f5d6c3a1c4`);
  await expect(games.outcome).toContainText("Could not open the link. Move 4, a1, is not legal.");
  await expect(games.outcome).toBeFocused();
  await page.goto(`${game.url}#game=f5d6c3h8c4`);
  await expect(games.outcome).toContainText("Could not open the link. Move 4, h8, is not legal.");
  await page.getByRole("link", { name: "Review the first 3 moves" }).click();
  await expect(game.discs).toHaveCount(7);
});

for (const [screen, fragment] of [
  ["games", "#games"],
  ["deck", "#practice"],
  ["review", `#game=${GAMES.wipeout}`],
]) {
  test(`a frame that opens on ${fragment} leaves its host's focus alone`, async ({
    page,
    site,
  }) => {
    const host = await Site.start();
    host.tamper(/^index\.html$/, () => `<input autofocus><iframe src="${site.url}${fragment}">`);
    await page.goto(host.url);
    const shown = page.frameLocator("iframe").locator(`#app .${screen}`);
    await shown.evaluate(() => new Promise((drawn) => requestAnimationFrame(drawn)));
    await expect(page.getByRole("textbox")).toBeFocused();
    await host.stop();
  });
}

test("going back withdraws a question about leaving the game", async ({ game, page }) => {
  await game.open({ moves: "f5d6" });
  await page.evaluate(() => location.assign("#setup"));
  await game.button("Play from here").click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(game.discs).toHaveCount(6);
});
