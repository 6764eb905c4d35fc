import { expect, type Locator } from "@playwright/test";
import { type Game, REVIEWED } from "./game.ts";

/**
 * The last six moves of a drawn game. All are best but the third, h8, by which Dark turns a win by 6
 * into a draw. It should have played a8.
 */
export const ENDING =
  "#game=a6a5h8g8a8b7&start=OOOOOOOXXXXOOOOXOXOXOXOXOOXOXOOX-OOXOXOX-OXXXOOXO-XXXXOX-XXXXX--X";

/** The review and practice screens, as a player sees and uses them. */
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

  /** Says that both sides' mistakes are wanted, as a shared game asks before they are retried. */
  async takeBothSides(): Promise<void> {
    await this.game.page.locator("[name=side][value=both]").check();
  }

  async openTools(): Promise<void> {
    await this.game.page.getByText("Study tools").click();
  }

  async finished(): Promise<void> {
    await this.game.page.locator(REVIEWED).waitFor({ state: "attached", timeout: 150_000 });
  }
}
