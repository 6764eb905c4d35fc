import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base, expect } from "./support/fixtures.ts";
import { Game } from "./support/game.ts";
import { GAMES, saveOf } from "./support/saves.ts";
import { Site } from "./support/site.ts";

const NAME = `reversi-${readFileSync("Cargo.toml", "utf8").match(/package\]\nversion = "(.*)"/)?.[1]}`;

const test = base.extend<{ unpacked: string }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the dependencies from it
  unpacked: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), "reversi-"));
    execFileSync("tar", ["-xzf", `target/${NAME}.tar.gz`, "-C", folder]);
    await use(join(folder, NAME));
    rmSync(folder, { recursive: true });
  },
});

test.use({ serviceWorkers: "allow" });

for (const path of ["/", "/games/reversi/"]) {
  test(`the archive plays at ${path}, and then offline`, async ({ page, unpacked }) => {
    const site = await Site.start(unpacked, path);
    const game = new Game(page, site.url);
    await game.open({ level: "Expert", moves: "f5" });
    await expect(game.discs).toHaveCount(6);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await site.stop();
    await page.goto(`${site.url}index.html?installed`);
    await game.legalSquares.first().click();
    await expect(game.discs).toHaveCount(8);
  });
}

test("the archive plays in another origin's frame, and sends it the score", async ({
  page,
  site,
  unpacked,
}) => {
  const host = await Site.start(unpacked, "/reversi/");
  site.tamper(
    /^index\.html$/,
    () => `<iframe src="${host.url}" width="400" height="640"></iframe>`,
  );
  await page.addInitScript(
    (save) => localStorage.setItem("reversi", save),
    saveOf({ moves: GAMES.wipeout.slice(0, -2) }),
  );
  await page.goto(site.url);
  const messages = await page.evaluateHandle(() => {
    const seen: unknown[] = [];
    addEventListener("message", (event) => seen.push(event.data));
    return seen;
  });

  const frame = page.frameLocator("iframe");
  await frame.locator("[data-square=c7]").click();
  await expect
    .poll(() => messages.jsonValue())
    .toEqual([{ type: "reversi:score", score: 13, level: "medium" }]);
  await frame.getByRole("button", { name: "Rematch" }).click();
  await frame.locator("[data-square=f5]").click();
  await expect(frame.locator("[data-disc]")).toHaveCount(6);
  await host.stop();
});

test("the workers run under the policy that the hosting guide gives them", async ({
  game,
  site,
}) => {
  const guide = readFileSync("docs/hosting.md", "utf8");
  site.scriptPolicy = guide.match(/^Content-Security-Policy: (.*)/m)?.[1];
  expect(site.scriptPolicy).toContain("default-src 'none'");
  await game.open({ level: "Expert", moves: "f5" });
  await expect(game.discs).toHaveCount(6);
  await game.page.waitForFunction(() => navigator.serviceWorker.controller);
});
