import type { Locator, Page } from "@playwright/test";
import { expect, test } from "./support/fixtures.ts";
import { ENDING, LOST } from "./support/review.ts";

/**
 * Taps `first`, and then the same place once `second` has been moved there. The taps carry their
 * own times, 150 ms apart, however slow the machine is.
 */
async function doubleTap(page: Page, first: Locator, second?: Locator) {
  await first.scrollIntoViewIfNeeded();
  const box = await first.boundingBox();
  if (!box) throw new Error("there is nothing to tap");
  const [x, y, time] = [box.x + box.width / 2, box.y + box.height / 2, Date.now() / 1000];
  const devtools = await page.context().newCDPSession(page);
  const tap = async (timestamp: number) => {
    for (const type of ["mousePressed", "mouseReleased"] as const) {
      const event = { type, x, y, timestamp, button: "left", clickCount: 1 } as const;
      await devtools.send("Input.dispatchMouseEvent", event);
    }
  };
  await tap(time);
  await second?.evaluate(
    ({ style }, { x, y }) =>
      Object.assign(style, { position: "fixed", zIndex: 9, left: `${x}px`, top: `${y}px` }),
    box,
  );
  await tap(time + 0.15);
}

test("the second tap does not answer the dialog that the first opened", async ({ game, page }) => {
  await game.open({ moves: "f5d6" });
  await game.openSheet("choices");
  await doubleTap(page, game.radio("Hard"), game.button("Start new game"));
  await expect(page.locator(".confirm")).toBeVisible();
  await expect(game.discs).toHaveCount(6);
});

test("the second tap does not play the square that was under the sheet", async ({ game, page }) => {
  await game.open({ moves: "f5d6" });
  await game.openSheet("choices");
  await game.readWhatAppeared();
  await doubleTap(page, game.button("Done"), game.square("c3"));
  await expect(page.getByRole("dialog")).toBeHidden();
  expect((await game.saved()).game.moves).toBe("f5d6");
});

for (const [button, steps, outcome] of [
  ["Skip", 2, "skips twice"],
  ["Remove from deck", 1, "removes only the position that was seen"],
] as const) {
  test(`a double tap on ${button} ${outcome}`, async ({ game, page, review }) => {
    for (const side of ["dark", "light"]) {
      await review.open(`#game=${LOST}&side=${side}`);
      await review.finished();
      for (const moment of await review.moments.all()) {
        await moment.click();
        await review.goOn("Show answer");
      }
    }
    await page.evaluate(() => location.assign("#practice=all"));
    const positionsLeft = async () => {
      const [number, all] = (await page.locator(".counter").innerText()).split(" of ");
      return Number(all) - Number(number);
    };
    const before = await positionsLeft();
    expect(before).toBeGreaterThan(steps);
    await doubleTap(page, game.button(button));
    await expect.poll(positionsLeft).toBe(before - steps);
  });
}

test("a double tap on Undo undoes twice", async ({ game, page }) => {
  await game.open({ mode: "two_players", moves: "f5d6c3" });
  await doubleTap(page, game.button("Undo"));
  await expect(game.discs).toHaveCount(5);
});

test("the second tap does not press what the button has become", async ({ game, page, review }) => {
  await review.open(`${ENDING}&side=dark`);
  await expect(game.button("Start")).toBeEnabled();
  await doubleTap(page, game.button("Start"));
  await expect(review.commentary).toContainText("Find a better move");
  await review.goOn("Show answer");

  await page.evaluate(() => location.assign("#practice=all"));
  await expect(page.locator(".task")).toBeVisible();
  await game.play("h8");
  await doubleTap(page, game.button("Retry"));
  await expect(game.button("Skip")).toBeVisible();
  await expect(game.announcement).toContainText("Find a better move");
});

test("the second tap does not paint in the editor that the first opened", async ({
  game,
  games,
  page,
}) => {
  await games.open();
  await doubleTap(page, page.getByRole("link", { name: "Set up a position" }), game.square("a1"));
  await expect(game.discs).toHaveCount(4);
});
