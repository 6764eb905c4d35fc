import type { Locator, Page } from "@playwright/test";
import { expect, test } from "./support/fixtures.ts";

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
  await doubleTap(page, game.radio("Hard"), game.button("Start new game"));
  await expect(page.getByRole("dialog")).toBeVisible();
  await expect(game.discs).toHaveCount(6);
});

test("the second tap does not play the square that was under the dialog", async ({
  game,
  page,
}) => {
  await game.open({ moves: "f5d6" });
  await game.radio("Hard").press("Space");
  await doubleTap(page, game.button("Keep playing"), game.square("c3"));
  await expect(page.getByRole("dialog")).toBeHidden();
  expect((await game.saved()).game.moves).toBe("f5d6");
});

for (const button of ["Skip", "Remove from deck"]) {
  test(`a double tap on ${button} goes on by one position`, async ({ game, page, review }) => {
    await review.open("#game=d3c5b6e3f2c2f6b5a5e2f3e6d2c4");
    await review.finished();
    await review.takeBothSides();
    await game.button("Retry my mistakes").press("Enter");
    const positionsLeft = async () => {
      const [number, all] = (await page.locator(".counter").innerText()).split(" of ");
      return Number(all) - Number(number);
    };
    const before = await positionsLeft();
    expect(before).toBeGreaterThan(1);
    await doubleTap(page, game.button(button));
    await expect.poll(positionsLeft).toBe(before - 1);
  });
}

test("a double tap on Undo undoes twice", async ({ game, page }) => {
  await game.open({ mode: "two_players", moves: "f5d6c3" });
  await doubleTap(page, game.button("Undo"));
  await expect(game.discs).toHaveCount(5);
});
