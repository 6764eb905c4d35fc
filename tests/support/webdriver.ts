import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { expect } from "@playwright/test";
import { freePort } from "./site.ts";

/** Just enough WebDriver for the browsers that Playwright drives only in builds of its own. */
export class WebDriver {
  private constructor(
    private readonly driver: ChildProcess,
    private address: string,
  ) {}

  /** Runs `command --port=N`, and opens a browser through it. */
  static async start(
    [program = "", ...options]: string[],
    capabilities: object,
  ): Promise<WebDriver> {
    const port = await freePort();
    // In a process group of its own, so that the browser and any X server end with it.
    const driver = spawn(program, [...options, `--port=${port}`], {
      detached: true,
      stdio: "ignore",
    });
    const browser = new WebDriver(driver, `http://127.0.0.1:${port}`);
    try {
      await expect(() => fetch(`${browser.address}/status`)).toPass({ timeout: 60_000 });
      const session = await browser.post("/session", {
        capabilities: { alwaysMatch: capabilities },
      });
      browser.address += `/session/${session.sessionId}`;
      console.log(`${session.capabilities.browserName} ${session.capabilities.browserVersion}`);
      return browser;
    } catch (error) {
      await browser.stop();
      throw error;
    }
  }

  async goto(url: string): Promise<void> {
    await this.post("/url", { url });
  }

  async reload(): Promise<void> {
    await this.post("/refresh", {});
  }

  /** The value of a JavaScript expression in the page. */
  evaluate<T>(expression: string): Promise<T> {
    return this.post("/execute/sync", { script: `return ${expression}`, args: [] });
  }

  async waitFor(selector: string): Promise<void> {
    const orElse = 'location.hash + "\\n" + document.body?.innerText';
    const isThere = () =>
      this.evaluate(`!!document.querySelector(${JSON.stringify(selector)}) || ${orElse}`);
    await expect.poll(isThere, { message: selector, intervals: [25], timeout: 120_000 }).toBe(true);
  }

  async click(selector: string): Promise<void> {
    // The still picture has links too, and may be replaced between the press and the release.
    await this.waitFor("#app");
    await this.waitFor(selector);
    const found = await this.post("/element", { using: "css selector", value: selector });
    await this.post(`/element/${Object.values(found)[0]}/click`, {});
  }

  async stop(): Promise<void> {
    await fetch(this.address, { method: "DELETE" }).catch(() => {});
    if (this.driver.pid && this.driver.exitCode === null) {
      process.kill(-this.driver.pid);
      await once(this.driver, "exit");
    }
  }

  private async post(path: string, body: object) {
    const headers = { "Content-Type": "application/json" };
    const response = await fetch(this.address + path, {
      method: "POST",
      headers,
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }
}
