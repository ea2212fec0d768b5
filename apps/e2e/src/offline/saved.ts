import { expect, type Page } from '@playwright/test';
import { dropped, type Network } from '../support/network';

/** The path of everything in Cache Storage, once for each copy. */
export function savedPaths(page: Page): Promise<string[]> {
  return page.evaluate(async () => {
    const requests = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return requests.flat().map(({ url }) => url.slice(location.origin.length));
  });
}

export function savedText(page: Page, path: string): Promise<string | undefined> {
  return page.evaluate(async (key) => (await caches.match(key, { ignoreVary: true }))?.text(), path);
}

async function clearHttpCache(page: Page) {
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
}

/** The HTTP cache goes too, as it may at any time on a phone, so that only the offline copy can answer. */
export async function goOffline(page: Page, network: Network) {
  network.fail(dropped);
  await clearHttpCache(page);
}

export async function expectSaved(page: Page) {
  await expect(page.getByTestId('saved-offline')).toContainText('now opens without a network');
}
