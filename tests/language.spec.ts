import type { Page } from "@playwright/test";
import { expect, test } from "./support/fixtures.ts";
import { gate } from "./support/gate.ts";
import { GAMES } from "./support/saves.ts";

/** Names that are the same in Japanese. */
const NAMES =
  /English|Cookie|Google|Tab|Home|End|Enter|Space|Shift|Esc|Ctrl|Cmd|Mac|iPhone|iPad|Safari|Othello Quest/g;

/** The English words that the page shows or speaks. Squares and file formats are not words. */
async function englishOn(page: Page): Promise<string[]> {
  const text = await page.evaluate(() => {
    const attributes = ["aria-label", "aria-valuetext", "placeholder", "title"];
    const spoken = [...document.querySelectorAll(".page *")].flatMap((element) =>
      attributes.map((name) => element.getAttribute(name)),
    );
    return [document.title, document.querySelector(".page")?.textContent, ...spoken].join(" ");
  });
  return text.replace(NAMES, "").match(/[A-Za-z][a-z]{2,}/g) ?? [];
}

test.describe("in a Japanese browser", () => {
  test.use({ locale: "ja-JP" });

  test("no English shows first, and only Japanese is fetched", async ({ game, page, site }) => {
    const [words, app] = [gate(), gate()];
    site.tamper(/messages-/, (file) => words.promise.then(() => file));
    site.tamper(/reversi_bg\.wasm$/, (file) => app.promise.then(() => file));
    await page.goto(game.url, { waitUntil: "domcontentloaded" });
    await expect(page.locator("html")).toHaveAttribute("lang", "ja");
    await expect(page.locator(".board")).toBeVisible();
    expect(await page.locator("body").innerText()).not.toMatch(/[a-z]/);
    await expect(page).toHaveTitle("");

    words.resolve();
    await expect(page.getByRole("link", { name: "遊び方" })).toBeVisible();
    expect(await englishOn(page)).toEqual([]);
    app.resolve();
    await expect(game.status).toHaveText("あなたの番です");
    expect(site.paths(/messages-/)).toEqual([expect.stringMatching(/messages-ja-first\.txt$/)]);
  });

  test("a game, its review and the list have no English", async ({ game, page }) => {
    await game.open({ level: "Hard", color: "light", moves: GAMES.wipeout.slice(0, -2) });
    await expect(game.status).toContainText("で上級の勝ち");
    expect(await englishOn(page)).toEqual([]);

    for (const sheet of ["choices", "record", "settings"] as const) {
      await game.openSheet(sheet);
      expect(await englishOn(page)).toEqual([]);
      await page.keyboard.press("Escape");
    }
    await expect(page.locator("[rel=manifest]")).toHaveAttribute("href", "manifest-ja.webmanifest");

    await game.review("検討する");
    await expect(page.locator(".opening")).toHaveText("並び取り");
    expect(await englishOn(page)).toEqual([]);

    await page.locator(".bar .on").press("Enter");
    expect(await englishOn(page)).toEqual([]);
    await game.button("答えを見る").press("Enter");
    await expect(game.announcement).toContainText("答えは");
    await expect(page.locator(".commentary")).toContainText("石の損");
    expect(await englishOn(page)).toEqual([]);
    await game.expectAccessible();

    await page.getByRole("link", { name: "棋譜", exact: true }).click();
    await game.button("棋譜を追加").click();
    await page.locator("textarea").fill("f5 d6 a1");
    await page.locator("textarea").press("Control+Enter");
    await expect(page.locator(".import-outcome")).toContainText("3手目");
    expect(await englishOn(page)).toEqual([]);
  });

  test("a practice game has no English", async ({ game, page }) => {
    await game.open({ mode: "practice", moves: "c4e3f2c6f6e6f7e7" });
    await game.play("b7");
    await expect(page.locator(".coach")).toContainText("a8");
    expect(await englishOn(page)).toEqual([]);
  });

  test("a page that cannot start says so in Japanese", async ({ game, page }) => {
    await page.addInitScript("delete window.WebAssembly");
    await page.goto(game.url);
    await expect(page.getByRole("alert")).toContainText("WebAssemblyが必要です");
  });

  test("the switch overrides the browser, keeps the game and lasts", async ({ game, page }) => {
    await game.open({ mode: "two_players", moves: "f5d6" });
    await game.openSheet("settings");
    await game.button("English").click();
    await expect(game.status).toHaveText("Dark to move");
    await expect(game.button("English")).toBeFocused();
    await expect(game.button("English")).toHaveAttribute("aria-pressed", "true");
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
    await game.closeSheet();
    await game.play("c3");
    await expect(game.square("c3")).toHaveAccessibleName("c3, dark, last move");
    await game.reload();
    await expect(page).toHaveTitle("Light to move · Reversi");
  });
});

test.describe("in a browser that prefers French, then Japanese", () => {
  test("the first language that the site has is used", async ({ game, page }) => {
    await page.addInitScript(() =>
      Object.defineProperty(navigator, "languages", { value: ["fr-CA", "JA", "en"] }),
    );
    await game.open();
    await expect(game.status).toHaveText("あなたの番です");
  });
});

test("ids and the save are the same in both languages", async ({ game, page }) => {
  const values = () =>
    page.locator("[type=radio]").evaluateAll((all) => all.map((it) => it.getAttribute("value")));
  await game.open();
  await game.openSheet("choices");
  const english = await values();
  await game.closeSheet();
  await game.openSheet("settings");
  await game.button("日本語").click();
  await expect(game.button("完了")).toBeVisible();
  await game.closeSheet();
  await game.openSheet("choices");
  await game.radio("上級").check();
  expect(await values()).toEqual(english);
  expect((await game.saved()).settings.level).toBe("Hard");
});

test("a language that fails to load says so, and changes nothing", async ({
  game,
  page,
  site,
  expectedErrors,
}) => {
  expectedErrors.push(/messages-ja/);
  site.tamper(/messages-ja/, () => undefined);
  await game.open();
  await game.openSheet("settings");
  await game.button("日本語").click();
  await expect(page.getByRole("dialog")).toContainText("That language failed to load");
  await game.reload();
  await expect(game.status).toHaveText("Your move");
});

test.describe("offline", () => {
  test.use({ serviceWorkers: "allow" });

  test("the other language is there too", async ({ game, page, site }) => {
    await game.open();
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await site.stop();
    await game.openSheet("settings");
    await game.button("日本語").click();
    await expect(game.status).toHaveText("あなたの番です");
    await game.reload();
    await expect(game.status).toHaveText("あなたの番です");
  });
});
