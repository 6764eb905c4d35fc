import { test as base, expect } from "@playwright/test";
import { Game } from "./game.ts";
import { Games } from "./games.ts";
import { Review } from "./review.ts";
import { Site } from "./site.ts";

interface Fixtures {
  /** A host of this test's own, serving dist/. */
  site: Site;
  /** The page on that host, not yet opened. */
  game: Game;
  /** Its review screen. */
  review: Review;
  /** Its Games screen. */
  games: Games;
  /** Errors in any tab fail the test, unless it has pushed a pattern for them here. */
  expectedErrors: RegExp[];
}

export const test = base.extend<Fixtures>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the dependencies from it
  site: async ({}, use) => {
    const site = await Site.start();
    await use(site);
    await site.stop();
  },

  game: async ({ page, site }, use) => {
    await use(new Game(page, site.url));
  },

  review: async ({ game }, use) => {
    await use(new Review(game));
  },

  games: async ({ game }, use) => {
    await use(new Games(game));
  },

  expectedErrors: [
    async ({ context, site: _stoppedLast }, use) => {
      const errors: string[] = [];
      // The picture that Game.open visits to reach storage names no icon of its own.
      const expected: RegExp[] = [/favicon\.ico/];
      context.on("weberror", (error) => errors.push(String(error.error())));
      context.on("console", (message) => {
        if (message.type() === "error") errors.push(`${message.text()} ${message.location().url}`);
      });
      await use(expected);
      expect(errors.filter((error) => !expected.some((known) => known.test(error)))).toEqual([]);
    },
    { auto: true },
  ],
});

export { expect };
