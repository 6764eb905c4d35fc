import { expect, type Locator } from "@playwright/test";
import { type Game, REVIEWED } from "./game.ts";

/**
 * The last six moves of a drawn game. All are best but the third, h8, by which Dark turns a win by 6
 * into a draw. It should have played a8.
 */
export const ENDING =
  "#game=a6a5h8g8a8b7&start=OOOOOOOXXXXOOOOXOXOXOXOXOOXOXOOX-OOXOXOX-OXXXOOXO-XXXXOX-XXXXX--X";

/** Dark has lost by three clear mistakes and more. */
export const LOST = "d3c5b6e3f2c2f6b5a5e2f3e6d2c4f4g1b4g7h8g2";

/** The review screen, as a player sees and uses it. */
export class Review {
  readonly commentary: Locator;
  readonly standing: Locator;
  readonly graph: Locator;
  readonly moves: Locator;
  readonly currentMove: Locator;
  readonly moments: Locator;
  readonly thought: Locator;

  constructor(readonly game: Game) {
    const { page } = game;
    this.commentary = page.getByRole("region", { name: "Commentary" });
    this.standing = page.locator(".standing");
    this.graph = page.getByRole("slider", { name: "Graph" });
    this.moves = page.getByRole("region", { name: "Moves" }).getByRole("listitem");
    this.currentMove = this.moves.locator("[aria-current]");
    this.moments = page.getByRole("region", { name: "Key moments" }).getByRole("listitem");
    this.thought = page.getByRole("group", { name: "Think longer" });
  }

  /** Follows a link to a game, and does not wait for its analysis. */
  async open(fragment: string): Promise<void> {
    await this.game.page.goto(this.game.url + fragment);
    await expect(this.commentary).toBeVisible();
  }

  /** Presses one of the tour's buttons, having read what it says. */
  async goOn(button: string): Promise<void> {
    await this.finished();
    await this.game.readWhatAppeared();
    await this.game.button(button).click();
  }

  /** Opens the sheet that has sharing and Play from here. */
  async openMenu(): Promise<void> {
    await this.game.button("Share or play").click();
    await expect(this.game.page.locator(".share")).toBeVisible();
    await this.game.readWhatAppeared();
  }

  async openTools(): Promise<void> {
    await this.game.button("Tools").click();
  }

  async finished(): Promise<void> {
    await this.game.page.locator(REVIEWED).waitFor({ state: "attached", timeout: 150_000 });
  }
}
