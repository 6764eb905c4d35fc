import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Locator, type Page } from "@playwright/test";
import { squaresOf } from "./rules.ts";
import { type Setup, saveOf } from "./saves.ts";

/** A script that takes out the pauses before the computer's moves, which it knows by length. */
export const WITHOUT_PAUSES = `void ((wait) => {
  window.setTimeout = (run, ms) => wait(run, [500, 580, 660, 740, 820, 900, 1200].includes(ms) ? 0 : ms);
})(window.setTimeout)`;

/** Matches once a review has every value. */
export const REVIEWED = ".graph[data-drawn] progress[hidden]";

/** The page, as a player sees and uses it. */
export class Game {
  readonly board: Locator;
  readonly legalSquares: Locator;
  readonly discs: Locator;
  readonly status: Locator;
  readonly announcement: Locator;
  readonly alert: Locator;
  readonly answer: Locator;
  readonly moveBox: Locator;
  /** The buttons that open the record and the choices. */
  readonly results: Locator;
  readonly choices: Locator;

  constructor(
    readonly page: Page,
    readonly url: string,
  ) {
    this.board = page.getByRole("grid");
    this.legalSquares = page.locator(".square[aria-label*='legal move']");
    this.discs = page.locator("button.square[data-disc]");
    this.status = page.locator(".status-line");
    this.announcement = page.locator(".announcer");
    this.alert = page.locator("#app [role=alert]");
    this.answer = page.locator(".answer");
    this.moveBox = page.getByRole("textbox", { name: "Type a move or a question" });
    this.results = page.getByRole("button", { name: "Record", exact: true });
    this.choices = page.locator("[data-opens=choices]");
  }

  /** Opens the page, on a first visit or else with this game or this text as the save. */
  async open(save?: Setup | string): Promise<void> {
    if (save !== undefined) await this.store(save);
    await this.page.goto(this.url);
    await expect(this.board).toBeVisible();
  }

  /** Puts this game or this text in storage, from a document with no app in it. */
  async store(save: Setup | string): Promise<void> {
    await this.page.goto(`${this.url}icons/icon.svg`);
    const text = typeof save === "string" ? save : saveOf(save);
    await this.page.evaluate((text) => localStorage.setItem("reversi", text), text);
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await expect(this.board).toBeVisible();
  }

  /** Opens the page in another tab of the same browser. */
  async secondTab(): Promise<Game> {
    const other = new Game(await this.page.context().newPage(), this.url);
    await other.open();
    return other;
  }

  /** Takes out the pauses before the computer's moves, in every page opened from now on. */
  async hurry(): Promise<void> {
    await this.page.context().addInitScript(WITHOUT_PAUSES);
  }

  /** Makes each of the page's workers throw, and waits until the page has let it go. */
  async crashWorkers(): Promise<void> {
    for (const worker of this.page.workers()) {
      const crash = "void setTimeout(() => { throw new Error('crash'); })";
      await Promise.all([worker.waitForEvent("close"), worker.evaluate(crash).catch(() => {})]);
    }
  }

  square(name: string): Locator {
    return this.page.locator(`[data-square=${name}]`);
  }

  button(name: string): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  radio(name: string): Locator {
    return this.page.getByRole("radio", { name, exact: true });
  }

  /** Opens a sheet, and waits for what it holds. */
  async openSheet(name: "choices" | "record" | "settings"): Promise<void> {
    await this.page.locator(`[data-opens=${name}]`).click();
    await expect(this.page.locator(".sheet :is(.segments, .record)").first()).toBeVisible();
  }

  async closeSheet(): Promise<void> {
    await this.page.locator(".sheet > .primary").click();
    await this.readWhatAppeared();
  }

  /** Makes these choices for a game that nobody has moved in, or that is over. */
  async choose(...names: string[]): Promise<void> {
    await this.openSheet("choices");
    await this.readWhatAppeared();
    for (const name of names) await this.radio(name).check();
    await this.closeSheet();
  }

  /** Clicks each square of a transcript, once it is legal. */
  async play(transcript: string): Promise<void> {
    for (const name of squaresOf(transcript)) await this.square(name).click();
  }

  /** Takes a person's time over what has appeared under the pointer. A tap sooner is a double tap. */
  async readWhatAppeared(): Promise<void> {
    await this.page.waitForTimeout(500);
  }

  /** Types a move or a question in the board's box. */
  async type(text: string): Promise<void> {
    await this.moveBox.fill(text);
    await this.moveBox.press("Enter");
  }

  /** Waits for a person's turn or the end of the game, and returns whether there is a turn. */
  async nextTurn(): Promise<boolean> {
    const settled = await this.page.waitForFunction(() => {
      if (document.querySelector(".square[aria-label*='legal move']")) return "turn";
      return /win|Draw/.test(document.querySelector(".status-line")?.textContent ?? "") && "over";
    });
    return (await settled.jsonValue()) === "turn";
  }

  /** Plays the first legal square until the game is over. */
  async playToTheEnd(): Promise<void> {
    while (await this.nextTurn()) await this.legalSquares.first().click();
  }

  /** Opens the review of the finished game, and waits until it is complete. */
  async review(link = "Review game"): Promise<void> {
    await this.page.getByRole("link", { name: link, exact: true }).click();
    await this.page.locator(REVIEWED).waitFor({ state: "attached", timeout: 150_000 });
  }

  /** Checks the first cells of a row of the record: games, wins, streak, best margin and best score. */
  async expectRecord(level: string, ...figures: number[]): Promise<void> {
    await this.openSheet("record");
    const cells = this.page.locator(".record tr", { hasText: level }).locator("td");
    for (const [at, figure] of figures.entries())
      await expect(cells.nth(at)).toHaveText(`${figure}`);
    await this.page.keyboard.press("Escape");
  }

  /** What is in storage. */
  async saved() {
    return JSON.parse(await this.page.evaluate(() => localStorage.getItem("reversi") ?? "null"));
  }

  /** The deck of mistakes that is in storage. */
  async cards(): Promise<{ mistake: string; streak: number }[]> {
    const { entries } = JSON.parse(
      await this.page.evaluate(() => localStorage["reversi.progress"]),
    );
    return entries.flatMap(([, entry]: [number, { card?: object }]) => entry.card ?? []);
  }

  async expectAccessible(): Promise<void> {
    expect((await new AxeBuilder({ page: this.page }).analyze()).violations).toEqual([]);
  }
}
