import { writeFile } from "node:fs/promises";
import { expect, test } from "../support/fixtures.ts";
import { pgnOf, randomGame, saveWithRecent } from "../support/games.ts";
import { report } from "./figures.ts";
import { slowDown } from "./phone.ts";

// Chromium slows the page's thread only, so the reading and the search are at full speed.
test("import", async ({ game, games, page }, info) => {
  const stock = Array.from({ length: 200 }, (_, seed) => randomGame(seed));
  const file = pgnOf(50_000, (number) => stock[number % stock.length] ?? "");
  const path = info.outputPath("games.pgn");
  await writeFile(path, file);

  await games.open(saveWithRecent(100));
  await slowDown(page);
  const tasks = await page.evaluateHandle(() => {
    const tasks: number[] = [];
    new PerformanceObserver((list) =>
      tasks.push(...list.getEntries().map((task) => task.duration)),
    ).observe({
      type: "longtask",
    });
    return tasks;
  });
  // Playwright's own searches by role would be long tasks, so the page is driven by plain selectors.
  const time = async (name: string, act: () => Promise<void>, text: string) => {
    const start = performance.now();
    await act();
    await page.waitForFunction(
      (text) => document.querySelector(".imported")?.textContent?.includes(text),
      text,
    );
    report(name, performance.now() - start, "ms");
  };
  await games.unfold("Add games");
  const choose = () => page.locator(".import-box [type=file]").setInputFiles(path);
  await time(
    `List 50,000 games of PGN, ${(file.length / 1e6).toFixed(1)} MB`,
    choose,
    "50,000 games",
  );
  await time(
    "Next page",
    () => page.locator(".imported .pager button").last().dispatchEvent("click"),
    "Game 11",
  );
  await time(
    "Search",
    () => page.locator(".imported [type=search]").fill("player 49999"),
    "Game 49,999",
  );

  const long = await tasks.jsonValue();
  report(`Tasks over 50 ms: ${long.length}, the longest`, Math.max(0, ...long), "ms", "none");
  await expect(game.alert).toBeEmpty();
});
