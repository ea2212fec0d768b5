import type { Page } from '@playwright/test';

/** The next call to this address meets a dead network. */
export function dropNext(page: Page, url: string) {
  return page.route(url, (route) => route.abort(), { times: 1 });
}

/** Holds calls to this address until the returned function is called, so that a busy state can be seen. */
export async function hold(page: Page, url: string): Promise<() => void> {
  let release!: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(url, (route) => released.then(() => route.fallback()));
  return release;
}

/** The local auth server mails one address at most once a second. */
export function waitOutMailCooldown(page: Page) {
  return page.waitForTimeout(1100);
}
