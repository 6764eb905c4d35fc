import type { Page } from "@playwright/test";

/**
 * A script after which the database does as `sessionStorage.database` says: with "closed" it will not
 * open, as in Safari after time in the background, and with "slow" it never answers.
 */
export const UNRELIABLE_DATABASE = `void ((open) => {
  IDBFactory.prototype.open = function (...args) {
    if (sessionStorage.database === "closed") throw new DOMException("Connection lost", "UnknownError");
    return sessionStorage.database === "slow" ? {} : open.apply(this, args);
  };
})(IDBFactory.prototype.open)`;

/** Decides how the database behaves in this tab, from now on and after a reload. */
export async function setDatabase(page: Page, how: "closed" | "slow" | "sound"): Promise<void> {
  await page.evaluate((how) => sessionStorage.setItem("database", how), how);
}

/** Whether closing the tab would ask first. */
export function asksBeforeLeaving(page: Page): Promise<boolean> {
  return page.evaluate(() => window.onbeforeunload !== null);
}
