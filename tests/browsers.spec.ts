import { spawnSync } from "node:child_process";
import { UNRELIABLE_DATABASE } from "./support/database.ts";
import { expect, test } from "./support/fixtures.ts";
import { REVIEWED, WITHOUT_PAUSES } from "./support/game.ts";
import { pgnOf } from "./support/games.ts";
import { legalMoves, replay } from "./support/rules.ts";
import { Site } from "./support/site.ts";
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
const REVIEW_LINK = ".play .bar a";

/** Skips the test if the browser is not installed, except in CI. */
function start({ needs, command, capabilities }: (typeof BROWSERS)[number]): Promise<WebDriver> {
  const lacking = needs.filter((program) => spawnSync("which", [program]).status !== 0);
  test.skip(lacking.length > 0 && !process.env.CI, `${lacking.join(" and ")} not installed`);
  expect(lacking, "programs that are not installed").toEqual([]);
  test.setTimeout(400_000);
  return WebDriver.start(command, capabilities);
}

async function paste(browser: WebDriver, text: string): Promise<void> {
  await browser.click(".games > .pills > button:first-of-type");
  await browser.waitFor(".import-box textarea");
  await browser.evaluate(`((box) => {
    box.value = ${JSON.stringify(text)};
    box.dispatchEvent(new Event("input", { bubbles: true }));
  })(document.querySelector(".import-box textarea"))`);
  await browser.click(".import-box .primary");
  await browser.waitFor(".import-outcome .calm");
}

/** Presses Export everything, and returns the file in place of saving it. */
async function backUp(browser: WebDriver): Promise<{ name: string; text: string }> {
  await browser.evaluate(`void (window.saved = new Promise((resolve) => {
    URL.createObjectURL = (blob) => {
      HTMLAnchorElement.prototype.click = async function () {
        resolve({ name: this.download, text: await blob.text() });
      };
      return "#";
    };
  }))`);
  await browser.click(".games > .pills > :last-child");
  await browser.click(".games-backup .button");
  return browser.evaluate("window.saved");
}

function rowsIn(browser: WebDriver): Promise<number> {
  return browser.evaluate('document.querySelectorAll(".library .game-row").length');
}

for (const kind of BROWSERS) {
  test(`${kind.name} takes a backup to another site, and outlasts a failing database`, async ({
    site,
  }) => {
    const [browser, other] = [await start(kind), await Site.start()];
    try {
      await browser.goto(`${site.url}#games`);
      await paste(browser, `${pgnOf(3)}`);
      const backup = await backUp(browser);
      // Firefox's driver waits for no page that has the same fragment as the last.
      await browser.goto(other.url);
      await browser.click("nav [href='#games']");
      await paste(browser, backup.text);
      await browser.click("nav [href='#play']");
      await browser.reload();

      await browser.evaluate(UNRELIABLE_DATABASE);
      await browser.evaluate('sessionStorage.database = "closed"');
      await browser.click("nav [href='#games']");
      await browser.waitFor(".notices[aria-live=assertive] .banner");
      expect((await backUp(browser)).name).toContain("-partial");
      await browser.evaluate('sessionStorage.database = "sound"');
      await expect.poll(() => rowsIn(browser)).toBe(3);

      await browser.evaluate('sessionStorage.database = "slow"');
      await browser.click(".game-more");
      await browser.click(".editor-more .button:last-child");
      await browser.reload();
      await browser.waitFor(".deleted");
      expect(await rowsIn(browser)).toBe(2);
    } finally {
      await Promise.all([browser.stop(), other.stop()]);
    }
  });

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
      await browser.click("[data-opens=choices]");
      await browser.click("[name=level][value=Expert]");
      await browser.reload();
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

      const result = await text(".status-line .turn");
      await browser.reload();
      await browser.waitFor(REVIEW_LINK);
      expect(await text(".status-line .turn")).toBe(result);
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
