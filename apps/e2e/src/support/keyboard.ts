import type { Locator, Page } from '@playwright/test';

const MOST_TAB_STOPS = 60;

export async function tabTo(page: Page, target: Locator) {
  await target.waitFor({ state: 'attached' });
  for (let stops = 0; stops < MOST_TAB_STOPS; stops++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press('Tab');
  }
  throw new Error(`Tab never reached ${target}`);
}

/** Reaches a link or a button by keyboard alone, and presses it. */
export async function activate(page: Page, target: Locator) {
  await tabTo(page, target);
  await page.keyboard.press('Enter');
}
