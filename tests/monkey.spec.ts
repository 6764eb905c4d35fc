import { Dice } from "./support/dice.ts";
import { expect, test } from "./support/fixtures.ts";
import type { Game } from "./support/game.ts";
import { pgnOf } from "./support/games.ts";
import { legalMoves, replay } from "./support/rules.ts";
import { GAMES } from "./support/saves.ts";

const ACTIONS = Number(process.env.MONKEY_ACTIONS ?? 400);
const SEED = Number(process.env.MONKEY_SEED ?? 1);
const CHECK_EVERY = 50;

const LEGAL_SQUARE = ".square[aria-disabled=false]";
const CONTROLS = [
  ".square:not([aria-disabled=true])",
  "#app .primary",
  "#app :is(a, summary, .button, .link, [type=checkbox], [type=radio])",
];
const IMPORTS = [
  GAMES.wipeout,
  GAMES.draw,
  GAMES.darkPasses,
  "f5d6a1",
  "<b>no game</b>",
  "",
  `${pgnOf(101)}`,
];
const LEARN = [
  "#learn",
  "#puzzles",
  "#practice=all",
  "#progress",
  "#lesson=passing",
  "#lesson=corners",
  "#theme=parity",
  "#opening=tiger&side=light",
  "#openings",
  "#drill=",
  "#drill=&side=light",
  "#puzzle=none",
];
const STUDY = [
  "#setup",
  "#game=&analysis=new",
  "#game=f5d6c3&explore",
  "#player=Bo",
  "#games",
  "#help",
  `#game=${GAMES.draw}&at=20`,
  `#game=${GAMES.darkPasses}`,
];
const TYPED = ["f5", "d3", "c4", "e6", "row 4", "moves", "d3?", "<b>", ""];

/** Does things at random, and mostly without waiting to see what comes of them. */
class Monkey {
  private readonly dice = new Dice(SEED);
  private other: Game | undefined;

  /** Each action, and how often it is taken. */
  private readonly habits: [number, () => Promise<unknown>][] = [
    [30, () => this.press(LEGAL_SQUARE)],
    [10, () => this.playOn(1 + this.dice.below(25))],
    [1, () => this.playWholeGame()],
    [5, () => this.press(".square")],
    [8, () => this.press("button", "^Undo$")],
    [4, () => this.press("button", "^Redo$")],
    [2, () => this.press(".played [data-number]")],
    [2, () => this.press("button", "^(Rematch|Try again)$")],
    [2, () => this.type()],
    [1, () => this.inSheet("choices", () => this.chooseHandicap())],
    [2, () => this.press("button", "^New game$")],
    [2, () => this.inSheet("choices", () => this.press(".sheet [type=radio]"))],
    [1, () => this.inSheet("settings", () => this.press(".sheet [type=radio]:not([name=pace])"))],
    [3, () => this.press("a[href^='#']")],
    [
      12,
      () =>
        this.press(
          "#app button:not(.square, [data-opens])",
          "^(?!New game|Choose files|Import backup|Import PGN)",
        ),
    ],
    [6, () => this.press("a[href='#play']")],
    [2, () => this.import()],
    [2, () => this.visit(LEARN, ".learn, .task, .progress")],
    [2, () => this.visit(STUDY, ".review, .setup, .games, .help")],
    [2, () => this.reload()],
    [3, () => this.switchTab()],
    [2, () => this.killWorker()],
  ];

  constructor(private game: Game) {}

  async act(): Promise<void> {
    await this.dice.pick(this.habits.flatMap(([weight, habit]) => Array(weight).fill(habit)))();
  }

  /** Lets the game come to rest, and checks the board against the save. */
  async check(): Promise<void> {
    const { game } = this;
    await this.returnToPlay();
    await expect(async () => {
      // A worker that was killed may be found out only now, and the page then offers this.
      await this.press("button", "^Retry$");
      await this.press("button", "^Play on$");
      const saved = (await game.saved()).game;
      const position = replay(saved.moves, saved.start);
      const shown = await game.page.locator(".square").evaluateAll((squares: HTMLElement[]) => ({
        cells: squares
          .map(({ dataset }) => ({ dark: "X", light: "O" })[`${dataset.disc}`] ?? "-")
          .join(""),
        dots: squares.filter((it) => it.ariaDisabled === "false").map((it) => it.dataset.square),
      }));
      expect(shown).toEqual({ cells: position.slice(0, 64), dots: legalMoves(position) });
    }).toPass({ timeout: 120_000, intervals: [20, 100, 250] });
  }

  /** Clicks one of the elements that match. While a dialog is open, it answers that instead. */
  private press(selector: string, text = ""): Promise<void> {
    return this.game.page.evaluate(
      ([selector, text, roll]) => {
        const answers = [
          ...document.querySelectorAll<HTMLElement>("dialog[open]:not(.sheet) button"),
        ];
        const matches = [...document.querySelectorAll<HTMLElement>(selector)].filter(
          (element) => element.checkVisibility() && new RegExp(text).test(element.textContent),
        );
        const choices = answers.length > 0 ? answers : matches;
        choices[roll % choices.length]?.click();
      },
      [selector, text, this.dice.below(1000)] as const,
    );
  }

  private type(): Promise<void> {
    return this.game.page.evaluate((text) => {
      const box = document.querySelector<HTMLInputElement>(".move-box input");
      if (box) Object.assign(box, { value: text }).form?.requestSubmit();
    }, this.dice.pick(TYPED));
  }

  /** Mostly none, or few games would count. */
  private chooseHandicap(): Promise<void> {
    return this.game.page.evaluate(
      (value) => {
        const select = document.querySelector<HTMLSelectElement>("#handicap");
        if (select) Object.assign(select, { value }).dispatchEvent(new Event("change"));
      },
      this.dice.pick(["dark-1", "light-4", "none", "none", "none", "none"]),
    );
  }

  /** Without runs of moves, no game would ever be finished. */
  private async playOn(moves: number): Promise<void> {
    const notThinking = () =>
      !document.querySelector(".status-line")?.textContent.includes("thinking");
    for (let move = 0; move < moves; move++) {
      await this.game.page.waitForFunction(notThinking, null, { timeout: 300 }).catch(() => {});
      await this.press(LEGAL_SQUARE);
    }
  }

  /** Few other games count, since the monkey undoes, reviews or changes sides in most. */
  private async playWholeGame(): Promise<void> {
    await this.returnToPlay();
    await this.press("button", "^(New game|Rematch)$");
    await this.inSheet("choices", async () => {
      await this.press("[name=mode][value=computer]");
      await this.press("[name=level][value=Easy]");
    });
    await this.playOn(60);
  }

  private async returnToPlay(): Promise<void> {
    await this.press("dialog[open] button");
    await this.press(".sheet > .primary");
    await this.go("#play", ".play");
  }

  /** Unless a question, or another screen, keeps the sheet from opening. */
  private async inSheet(name: string, act: () => Promise<void>): Promise<void> {
    await this.press(`[data-opens=${name}]`);
    await expect(this.game.page.locator(".sheet .downloading")).toHaveCount(0);
    await act();
    await this.press("dialog[open]:not(.sheet) button");
    await this.press(".sheet > .primary");
  }

  /** Fails unless the screen appears, or an earlier import ends first and opens its review. */
  private async go(href: string, screen: string): Promise<void> {
    const { page } = this.game;
    await page.evaluate((href) => location.assign(href), href);
    await page.waitForFunction(
      ({ href, screen }) => {
        const isOvertaken = location.hash !== href && /^#game=.*&id=/.test(location.hash);
        return document.querySelector(`#app :is(${isOvertaken ? ".review" : screen})`);
      },
      { href, screen },
    );
  }

  /** A run of presses, or it would leave before any task was done. */
  private async visit(links: string[], screen: string): Promise<void> {
    await this.go(this.dice.pick(links), screen);
    for (let presses = this.dice.below(20); presses > 0; presses--) {
      await this.press(this.dice.pick(CONTROLS));
    }
  }

  /** On whichever screen it is, which may have no board to wait for. */
  private async reload(): Promise<void> {
    await this.game.page.reload();
    await expect(this.game.page.locator("#loading")).toHaveCount(0);
  }

  private async import(): Promise<void> {
    await this.go("#games", ".games");
    await this.press("[aria-expanded=false]", "^Add games$");
    await this.game.page.evaluate((text) => {
      const box = document.querySelector<HTMLTextAreaElement>(".import-box textarea");
      if (box)
        Object.assign(box, { value: text }).dispatchEvent(new Event("input", { bubbles: true }));
    }, this.dice.pick(IMPORTS));
    await this.press("button", "^Import$");
    await expect(this.game.page.getByText("Reading…")).toHaveCount(0);
    await this.press("button", "^Keep all");
  }

  private async switchTab(): Promise<void> {
    const other = this.other ?? (await this.game.secondTab());
    [this.game, this.other] = [other, this.game];
    await other.page.bringToFront();
  }

  /** A crash is heard at once. A worker that just stops is found out by its time limit. */
  private async killWorker(): Promise<void> {
    const crash = "void setTimeout(() => { throw new Error('killed'); })";
    const [death, roll] = [this.dice.pick([crash, crash, crash, "close()"]), this.dice.below(1000)];
    const workers = this.game.page.workers();
    workers[roll % workers.length]?.evaluate(death).catch(() => {});
  }
}

/**
 * Logs the game in every save that a tab writes. The log is in storage too, because a call to the
 * test is lost if a reload follows at once.
 */
function logGames() {
  const write = Storage.prototype.setItem;
  Storage.prototype.setItem = function (key, text) {
    write.call(this, key, text);
    if (key !== "reversi") return;
    const { settings, game, details } = JSON.parse(text);
    const counts = game.counts && !details?.reviewed;
    write.call(this, `log ${game.seed} ${game.moves}`, JSON.stringify({ settings, game, counts }));
  };
}

/** How many logged games belong in the record, by the tests' own rules. */
async function finishedGames({ page }: Game): Promise<number> {
  const stored = await page.evaluate(() => Object.entries<string>(localStorage));
  const log = stored.filter(([key]) => key.startsWith("log ")).map(([, text]) => JSON.parse(text));
  const finished = log
    .filter(({ settings, counts }) => counts && settings.mode === "computer")
    .filter(({ game }) => legalMoves(replay(game.moves, game.start)).length === 0);
  return finished.length;
}

test.use({ viewport: { width: 320, height: 568 } });

test(`${ACTIONS} random actions break nothing`, { tag: "@slow" }, async ({
  game,
  context,
  expectedErrors,
}) => {
  test.setTimeout(180_000 + ACTIONS * 1000);
  expectedErrors.push(/killed/);

  await context.addInitScript(logGames);
  await game.hurry();
  await game.open({ level: "Easy" });

  const monkey = new Monkey(game);
  for (let done = 1; done <= ACTIONS; done++) {
    await monkey.act();
    if (done % CHECK_EVERY === 0 || done === ACTIONS) await monkey.check();
    if (done % 1000 === 0) console.log(`${done} actions`);
  }

  await game.page.evaluate(() => location.assign("#play"));
  // The other tab may yet finish a game, so the log and the record are read until they agree.
  await expect(async () => {
    const finished = await finishedGames(game);
    const { streak: _, ...levels } = (await game.saved()).record;
    const games = Object.values<{ games: number }>(levels).map((tally) => tally.games);
    expect(games.reduce((sum, count) => sum + count)).toBe(finished);
    console.log(`seed ${SEED}: ${finished} games finished for the record`);
  }).toPass({ timeout: 30_000 });
  expect(await finishedGames(game), "games finished").toBeGreaterThan(0);
});
