import type { BrowserContext, Page } from '@playwright/test';

/** The next call to this address meets a dead network. */
export function dropNext(page: Page, url: string) {
  return page.route(url, (route) => route.abort(), { times: 1 });
}

/** Holds calls to this address until the returned function is called, so that a busy state can be seen. */
export async function hold(scope: Page | BrowserContext, url: string | RegExp): Promise<() => void> {
  let release!: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  await scope.route(url, (route) => released.then(() => route.fallback()));
  return release;
}

/** Runs a function, which must stand alone, in the vision worker before its own code. */
export function runInWorkerFirst(page: Page, script: () => void) {
  return page.route('**/vision/worker.*.js', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `(${script})();${await response.text()}` });
  });
}
