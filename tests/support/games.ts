import { readFile } from "node:fs/promises";
import { expect, type Locator } from "@playwright/test";
import type { Game } from "./game.ts";
import { GAMES, type Setup, saveOf } from "./saves.ts";

/** The Games screen, as a player sees and uses it. */
export class Games {
  readonly box: Locator;
  readonly outcome: Locator;
  readonly recent: Locator;
  readonly list: Locator;
  readonly imported: Locator;

  constructor(readonly game: Game) {
    this.box = game.page.getByRole("textbox", { name: "Game to import" });
    this.outcome = game.page.locator(".import-outcome");
    this.recent = game.page.getByRole("region", { name: "Recent games" }).getByRole("listitem");
    this.list = game.page.getByRole("region", { name: "to choose from" });
    this.imported = this.list.getByRole("listitem");
  }

  async open(save?: Setup | string): Promise<void> {
    if (save !== undefined) await this.game.store(save);
    await this.game.page.goto(`${this.game.url}#games`);
    await expect(this.box).toBeVisible();
  }

  async importText(text: string): Promise<void> {
    await this.box.fill(text);
    await this.game.button("Import").click();
  }

  /** Takes a file's contents, or its path. */
  async importFile(file: Buffer | { path: string }, button = "Choose a file"): Promise<void> {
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

/** A PGN file in which `Player N` has Dark in game N. */
export function pgnOf(count: number, moves: (number: number) => string = () => GAMES.draw): Buffer {
  const game = (number: number) =>
    `[Black "Player ${number}"]\n[White "Bo"]\n\n${moves(number)} *\n\n`;
  return Buffer.from(Array.from({ length: count }, (_, index) => game(index + 1)).join(""));
}

/** The text of a save with this many recent games, which take these transcripts in turn. */
export function saveWithRecent(count: number, games = [GAMES.wipeout, GAMES.draw]): string {
  const save = JSON.parse(saveOf({}));
  save.recent = Array.from({ length: count }, (_, index) => ({
    date: `2025-03-${`${28 - Math.floor(index / 4)}`.padStart(2, "0")}`,
    settings: save.settings,
    game: { ...save.game, moves: games[index % games.length], seed: index + 2 },
  }));
  return JSON.stringify(save);
}
