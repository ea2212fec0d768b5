import { expect, type Page } from '@playwright/test';

/** Not by role: an open dialog hides the toast from the accessibility tree, and a live region repeats its text. */
export function shownToast(page: Page) {
  return page.locator('li[data-variant]');
}

export async function expectToast(page: Page, title: string, description: string, variant = 'default') {
  await expect(page.locator(`li[data-variant=${variant}]`)).toHaveText(title + description);
}

export function expectErrorToast(page: Page, title: string, description: string) {
  return expectToast(page, title, description, 'destructive');
}
