import type { Page } from "@playwright/test";

export const PHONE = { viewport: { width: 412, height: 823 }, isMobile: true, hasTouch: true };

/** Slows the page's main thread four times. */
export async function slowDown(page: Page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  return devtools;
}
