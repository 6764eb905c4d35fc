import type { Page } from "@playwright/test";
import { expect, test } from "./support/fixtures.ts";
import { GAMES } from "./support/saves.ts";
import { SECOND_RELEASE } from "./support/site.ts";

/** Answers every request to another origin with an empty script, and returns their addresses. */
async function intercept(page: Page, origin: string): Promise<string[]> {
  const requests: string[] = [];
  await page.context().route(
    (url) => !url.href.startsWith(origin),
    (route) => {
      requests.push(route.request().url());
      return route.fulfill({ contentType: "text/javascript", body: "" });
    },
  );
  return requests;
}

/** All that Google's tag has been told, but for the time at which it started. */
function told(page: Page): Promise<unknown[][]> {
  return page.evaluate("(window.dataLayer ?? []).slice(1).map((command) => [...command])");
}

async function visitHelp(page: Page): Promise<void> {
  await page.getByRole("link", { name: "Help" }).click();
  await expect(page.getByRole("heading", { name: "Who sees my games?" })).toBeVisible();
}

test("the default build asks nothing of any other origin", async ({ game, page }) => {
  const requests = await intercept(page, game.url);
  await game.open({ moves: GAMES.wipeout.slice(0, -2) });
  await game.play("c7");
  await game.button("Rematch").click();
  await game.play("f5");
  await expect(game.discs).toHaveCount(6);
  await visitHelp(page);
  await expect(page.getByRole("switch")).toHaveCount(0);
  expect(requests).toEqual([]);
});

test.describe("a build with a measurement ID", { tag: "@slow" }, () => {
  test.beforeEach(({ site }) => {
    site.folder = SECOND_RELEASE;
  });

  test("counts the view, a win and a start, and tells no move", async ({ game, page }) => {
    const requests = await intercept(page, game.url);
    await game.store({ moves: GAMES.wipeout.slice(0, -2) });
    await page.goto(`${game.url}?from=f5d6#play`);
    await game.play("c7");
    await game.button("Rematch").click();
    await game.play("f5");
    expect(await told(page)).toEqual([
      [
        "config",
        "G-TEST",
        expect.objectContaining({
          page_location: game.url,
          page_title: "Reversi",
          cookie_domain: "none",
        }),
      ],
      ["event", "game_won"],
      ["event", "game_started"],
    ]);
    await expect
      .poll(() => requests)
      .toEqual(["https://www.googletagmanager.com/gtag/js?id=G-TEST"]);
  });

  test("lets the tag report to Google's collectors, and to no other address", async ({
    game,
    page,
    expectedErrors,
  }) => {
    expectedErrors.push(/Content Security Policy/);
    const requests = await intercept(page, game.url);
    await game.open();
    const collectors = [
      "https://www.google-analytics.com/g/collect",
      "https://region1.google-analytics.com/g/collect",
      "https://analytics.google.com/g/collect",
      "https://region1.analytics.google.com/g/collect",
      "https://www.google.com/g/collect?v=2",
    ];
    const others = ["https://www.google.com/search", "https://stats.g.doubleclick.net/g/collect"];
    for (const url of [...collectors, ...others]) {
      await page.evaluate(
        (to) => fetch(to, { method: "POST", mode: "no-cors" }).catch(() => {}),
        url,
      );
    }
    expect(requests.filter((url) => !url.includes("gtag/js"))).toEqual(collectors);
  });

  test("stops at the switch, and remembers it", async ({ game, page }) => {
    const requests = await intercept(page, game.url);
    await game.open();
    await visitHelp(page);
    await game.expectAccessible();
    await page.getByRole("switch", { name: "Count my visits" }).uncheck();
    await page.goBack();
    await game.play("f5");
    expect(await told(page)).toHaveLength(1);
    expect(await page.evaluate("window['ga-disable-G-TEST']")).toBe(true);

    await game.reload();
    await expect(game.discs).toHaveCount(6);
    await visitHelp(page);
    await expect(page.getByRole("switch")).not.toBeChecked();
    expect(requests).toHaveLength(1);
  });

  test("removes its cookies at the switch, and no others", async ({ context, game, page }) => {
    await intercept(page, game.url);
    const cookie = (name: string) => ({ name, value: "1", url: game.url });
    await context.addCookies(["_ga", "_ga_TEST", "other"].map(cookie));
    await game.open();
    expect(await context.cookies()).toHaveLength(3);
    await visitHelp(page);
    await page.getByRole("switch", { name: "Count my visits" }).uncheck();
    await expect.poll(() => page.evaluate(() => document.cookie)).toBe("other=1");
  });

  test("honours Global Privacy Control", async ({ game, page }) => {
    const requests = await intercept(page, game.url);
    await page.addInitScript(() => Object.assign(navigator, { globalPrivacyControl: true }));
    await game.open();
    await game.play("f5");
    await expect(game.discs).toHaveCount(6);
    await visitHelp(page);
    await expect(page.getByRole("switch")).toBeDisabled();
    expect([requests, await told(page)]).toEqual([[], []]);
  });
});
