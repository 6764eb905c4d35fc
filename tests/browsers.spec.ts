import { spawnSync } from "node:child_process";
import { expect, test } from "./support/fixtures.ts";
import { REVIEWED, WITHOUT_PAUSES } from "./support/game.ts";
import { legalMoves, replay } from "./support/rules.ts";
import { WebDriver } from "./support/webdriver.ts";

const BROWSERS = [
  {
    name: "Firefox",
    needs: ["geckodriver", "firefox-esr"],
    command: ["geckodriver", "--websocket-port=0"],
    capabilities: { "moz:firefoxOptions": { args: ["-headless"] } },
  },
  {
    name: "WebKit",
    needs: ["WebKitWebDriver", "xvfb-run"],
    command: ["xvfb-run", "--auto-servernum", "WebKitWebDriver"],
    capabilities: {},
  },
];

const LEGAL_SQUARE = ".square[aria-disabled=false]";
const REVIEW_LINK = ".result-card .buttons a";

/** Skips the test if the browser is not installed, except in CI. */
function start({ needs, command, capabilities }: (typeof BROWSERS)[number]): Promise<WebDriver> {
  const lacking = needs.filter((program) => spawnSync("which", [program]).status !== 0);
  test.skip(lacking.length > 0 && !process.env.CI, `${lacking.join(" and ")} not installed`);
  expect(lacking, "programs that are not installed").toEqual([]);
  test.setTimeout(400_000);
  return WebDriver.start(command, capabilities);
}

for (const kind of BROWSERS) {
  test(`${kind.name} plays offline after a visit to a host that redirects`, async ({ site }) => {
    site.redirects.set("index.html", "");
    const browser = await start(kind);
    try {
      await browser.goto(site.url);
      await expect.poll(() => browser.evaluate("!!navigator.serviceWorker.controller")).toBe(true);
      await site.stop();
      // Not a reload, which under WebDriver goes past Firefox's service worker.
      await browser.goto(`${site.url}index.html`);
      await browser.click(LEGAL_SQUARE);
      const discs = 'document.querySelectorAll(".square[data-disc]").length';
      await expect.poll(() => browser.evaluate(discs)).toBe(6);
    } finally {
      await browser.stop();
    }
  });

  test(`${kind.name} plays a whole game against Expert, reloads and reviews it`, async ({
    site,
  }) => {
    const browser = await start(kind);
    const text = (selector: string) =>
      browser.evaluate<string>(`document.querySelector("${selector}").innerText`);
    try {
      await browser.goto(site.url);
      await browser.click("label:nth-of-type(5) [name=level]");
      await browser.evaluate(WITHOUT_PAUSES);
      for (let move = 1; ; move++) {
        await browser.waitFor(`${LEGAL_SQUARE}, ${REVIEW_LINK}`);
        if (await browser.evaluate(`!!document.querySelector("${REVIEW_LINK}")`)) break;
        await browser.click(LEGAL_SQUARE);
        if (move === 3) {
          await browser.reload();
          await browser.evaluate(WITHOUT_PAUSES);
        }
      }

      const result = await text(".status-line");
      await browser.reload();
      await browser.waitFor(REVIEW_LINK);
      expect(await text(".status-line")).toBe(result);
      const { game, record } = JSON.parse(await browser.evaluate("localStorage.reversi"));
      expect([legalMoves(replay(game.moves)), record.Expert.games]).toEqual([[], 1]);

      await browser.click(REVIEW_LINK);
      await browser.waitFor(REVIEWED);
      expect(await text(".standing")).toMatch(/Dark|Light|draw|level/i);
    } finally {
      await browser.stop();
    }
  });
}
