import { readFile } from "node:fs/promises";
import { expect, type Locator } from "@playwright/test";
import { Dice } from "./dice.ts";
import type { Game } from "./game.ts";
import { legalMoves, play, START } from "./rules.ts";
import { GAMES, type Setup, saveOf } from "./saves.ts";

/** The Games screen, as a player sees and uses it. */
export class Games {
  readonly box: Locator;
  readonly outcome: Locator;
  readonly library: Locator;
  readonly rows: Locator;
  readonly deleted: Locator;
  readonly search: Locator;
  readonly list: Locator;
  readonly imported: Locator;

  constructor(readonly game: Game) {
    this.box = game.page.getByRole("textbox", { name: "Game to import" });
    this.outcome = game.page.locator(".import-outcome");
    this.library = game.page.getByRole("region", { name: "Your games" });
    this.rows = this.library.getByRole("listitem");
    this.deleted = game.page.locator(".deleted").getByRole("listitem");
    this.search = this.library.getByRole("searchbox");
    this.list = game.page.getByRole("region", { name: "to choose from" });
    this.imported = this.list.getByRole("listitem");
  }

  async open(save?: Setup | string): Promise<void> {
    if (save !== undefined) await this.game.store(save);
    await this.game.page.goto(`${this.game.url}#games`);
    await expect(this.library).toBeVisible();
  }

  /** Opens the screen by its link, as the page stands. */
  async visit(): Promise<void> {
    await this.game.page.getByRole("link", { name: "Games", exact: true }).click();
    await expect(this.library).toBeVisible();
  }

  /** Shows the import box or the backup's buttons, unless they show already. */
  async unfold(name: "Add games" | "Backup"): Promise<void> {
    const button = this.game.button(name);
    if ((await button.getAttribute("aria-expanded")) === "false") await button.click();
  }

  async backUp(): Promise<{ name: string; contents: Buffer }> {
    await this.unfold("Backup");
    return download(this.game, "Export everything");
  }

  /** Opens the dialog of the row that has this text. */
  async edit(text: string): Promise<Locator> {
    await this.rows.filter({ hasText: text }).getByRole("button", { name: "Edit" }).click();
    return this.game.page.getByRole("dialog");
  }

  async importText(text: string): Promise<void> {
    await this.unfold("Add games");
    await this.box.fill(text);
    await this.game.button("Import").click();
  }

  /** Takes a file's contents, or its path. */
  async importFile(file: Buffer | { path: string }, button = "Choose files"): Promise<void> {
    await this.unfold(button === "Choose files" ? "Add games" : "Backup");
    const chooser = this.game.page.waitForEvent("filechooser");
    await this.game.button(button).click();
    const chosen = "path" in file ? file.path : { name: "games", mimeType: "", buffer: file };
    await (await chooser).setFiles(chosen);
  }
}

/** Presses a button that saves a file, and returns the file. */
export async function download(
  game: Game,
  button: string,
): Promise<{ name: string; contents: Buffer }> {
  const started = game.page.waitForEvent("download");
  await game.button(button).click();
  const file = await started;
  return { name: file.suggestedFilename(), contents: await readFile(await file.path()) };
}

/** The moves of a whole game, with spaces between. */
export function randomGame(seed: number): string {
  const dice = new Dice(seed);
  const moves: string[] = [];
  for (let position = START; legalMoves(position).length > 0; ) {
    const move = dice.pick(legalMoves(position));
    moves.push(move);
    position = play(position, move);
  }
  return moves.join(" ");
}

/** A PGN file in which `Player N` has Dark in game N. */
export function pgnOf(count: number, moves: (number: number) => string = () => GAMES.draw): Buffer {
  const game = (number: number) =>
    `[Black "Player ${number}"]\n[White "Bo"]\n\n${moves(number)} *\n\n`;
  return Buffer.from(Array.from({ length: count }, (_, index) => game(index + 1)).join(""));
}

/** The text of a version 1 save with this many recent games, which take these transcripts in turn. */
export function saveWithRecent(count: number, games = [GAMES.wipeout, GAMES.draw]): string {
  const save = JSON.parse(saveOf({}));
  save.recent = Array.from({ length: count }, (_, index) => ({
    date: `2025-03-${`${28 - Math.floor(index / 4)}`.padStart(2, "0")}`,
    settings: save.settings,
    game: { ...save.game, moves: games[index % games.length], seed: index + 2 },
  }));
  return JSON.stringify(save);
}
