import { readdirSync, readFileSync } from "node:fs";
import { brotliCompressSync } from "node:zlib";
import { expect, test } from "./support/fixtures.ts";
import { gate } from "./support/gate.ts";
import { GAMES } from "./support/saves.ts";
import { Site } from "./support/site.ts";

function kilobytes(file: Buffer): number {
  return brotliCompressSync(file).length / 1000;
}

for (const locale of ["en", "ja"])
  test.describe(locale, () => {
    test.use({ locale });

    test("a first visit fetches at most 250 kB up to the computer's first reply", async ({
      game,
      site,
    }) => {
      await game.open();
      await game.play("f5");
      await expect(game.discs).toHaveCount(6);
      // A browser with a window asks for these as well.
      const extras = ["manifest.webmanifest", "icons/icon.svg", "icons/icon-192.png"];
      const paths = [...new Set([...site.paths(/./), ...extras])];
      const sizes = paths.map((path) => ({
        path,
        kB: kilobytes(readFileSync(`${site.folder}/${path}`)),
      }));
      const total = sizes.reduce((sum, { kB }) => sum + kB, 0);
      for (const { path, kB } of [...sizes, { path: "in all", kB: total }]) {
        console.log(`${kB.toFixed(1).padStart(8)} kB brotli  ${path}`);
      }
      expect(total).toBeLessThanOrEqual(250);
      expect(site.paths(/\.wasm$/), "each module is fetched once").toHaveLength(2);
    });
  });

test("the book is at most 300 kB", () => {
  expect(kilobytes(readFileSync("public/book.bin"))).toBeLessThanOrEqual(300);
});

test("the weights are at most 1.2 MB", ({ site }) => {
  const name = readdirSync(site.folder).find((name) => name.startsWith("weights-"));
  expect(kilobytes(readFileSync(`${site.folder}/${name}`))).toBeLessThanOrEqual(1200);
});

for (const [width, height] of [
  [320, 568],
  [568, 320],
  [412, 823],
  [1280, 800],
] as const) {
  test(`at ${width}x${height} the board shows early, and nothing shifts`, async ({
    game,
    page,
    site,
  }) => {
    const { promise: released, resolve: release } = gate();
    site.tamper(/reversi_bg\.wasm$/, (file) => released.then(() => file));
    await page.setViewportSize({ width, height });
    await page.goto(game.url, { waitUntil: "domcontentloaded" });
    await expect(page.getByRole("img", { name: "The starting position" })).toBeVisible();

    const parts = page.locator("nav, .side, .squares, .status-line, .panel, .bar");
    const places = () =>
      parts.evaluateAll((all) => all.map((part) => part.getBoundingClientRect().toJSON()));
    const before = await places();
    release();
    await expect(game.board).toBeVisible();
    expect(await places()).toEqual(before);
  });
}

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the page says so, and the help can be read", async ({ game, page }) => {
    await page.goto(game.url);
    await expect(page.locator("noscript p")).toBeVisible();
    expect(await page.locator("body").innerText()).toMatch(/needs JavaScript/);
    await page.getByRole("link", { name: "Help" }).click();
    await expect(page.getByRole("heading", { name: "How to play" })).toBeInViewport();
  });
});

test("without WebAssembly the page says so", async ({ game, page }) => {
  await page.addInitScript("delete window.WebAssembly");
  await page.goto(game.url);
  await expect(page.getByRole("alert")).toContainText("needs WebAssembly");
});

for (const file of [/reversi\.js$/, /reversi_bg\.wasm$/]) {
  test(`if ${file.source} fails to load the page says so`, async ({
    game,
    page,
    site,
    expectedErrors,
  }) => {
    expectedErrors.push(/404|Failed to fetch|WebAssembly|failed to fetch/);
    const mend = site.tamper(file, () => undefined);
    await page.goto(game.url);
    await expect(page.getByRole("alert")).toContainText("failed to load");
    mend();
    await game.button("Reload").click();
    await expect(game.board).toBeVisible();
  });
}

for (const file of [/later_screens/, /later\.css/, /later\.txt/])
  test(`a screen whose ${file.source} fails to load says so, and Retry opens it`, async ({
    game,
    page,
    site,
    expectedErrors,
  }) => {
    expectedErrors.push(/404|WebAssembly/);
    const mend = site.tamper(file, () => undefined);
    await game.open({ moves: "f5d6" });
    await page.getByRole("link", { name: "Games" }).click();
    await expect(game.alert).toContainText("failed to load");
    await page.goBack();
    await expect(game.discs).toHaveCount(6);
    await page.goForward();
    await expect(game.alert).toContainText("failed to load");
    mend();
    await game.button("Retry").click();
    await expect(page.getByRole("heading", { name: "Games", exact: true })).toBeFocused();
  });

for (const [file, screen] of [
  [/later\.txt/, "Games"],
  [/later\.css/, "Games"],
  [/learn\.txt/, "Learn"],
  [/puzzles\.tsv/, "Learn"],
] as const)
  test(`so does one whose ${file.source} arrives as a page of HTML`, async ({
    game,
    page,
    site,
  }) => {
    const mend = site.tamper(file, () => "<!doctype html><title>Sign in to this network</title>");
    await game.open();
    await page.getByRole("link", { name: screen, exact: true }).click();
    await expect(game.alert).toContainText("failed to load");
    mend();
    await game.button("Retry").click();
    await expect(page.getByRole("heading", { name: screen, exact: true })).toBeFocused();
  });

test("a sheet whose code fails to load says so, and Retry opens it", async ({
  game,
  page,
  site,
  expectedErrors,
}) => {
  expectedErrors.push(/404|WebAssembly/);
  const mend = site.tamper(/split_sheets/, () => undefined);
  await game.open();
  await game.choices.click();
  await expect(page.getByRole("dialog")).toContainText("failed to load");
  mend();
  await game.readWhatAppeared();
  await game.button("Retry").click();
  await expect(game.radio("Medium")).toBeChecked();
});

test("a host that does not know the type of .wasm will do", async ({ game, site }) => {
  delete site.types[".wasm"];
  await game.open({ moves: GAMES.wipeout.slice(0, -4) });
  await expect(game.discs).toHaveCount(12);
  await game.open({ moves: GAMES.wipeout });
  await game.review();
});

test("the security policy holds on a host that sets no headers", async ({
  game,
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/Content Security Policy/);
  const other = await Site.start();
  await game.open();
  const refused = await page.evaluateHandle((elsewhere) => {
    const refused: string[] = [];
    addEventListener("securitypolicyviolation", (event) => refused.push(event.effectiveDirective));
    document.body.append(
      Object.assign(document.createElement("script"), { text: "window.ran = true" }),
      Object.assign(document.createElement("style"), { textContent: "body { display: none }" }),
      Object.assign(document.createElement("img"), { src: `${elsewhere}icons/icon.svg` }),
    );
    fetch(elsewhere).catch(() => {});
    return refused;
  }, other.url);
  await expect
    .poll(async () => (await refused.jsonValue()).sort())
    .toEqual(["connect-src", "img-src", "script-src-elem", "style-src-elem"]);
  expect(other.served).toEqual([]);
  await other.stop();
});
