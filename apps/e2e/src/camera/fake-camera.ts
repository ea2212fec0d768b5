import { launchOptions } from '@faceaura/analyze';
import { test as base, type Browser, type Page } from '@playwright/test';

declare global {
  interface Window {
    cameraTracks: MediaStreamTrack[];
    guidanceUpdates: number;
  }
}

/** Notes each track that the browser hands out, and counts guidance as the benchmark does. */
function watchCamera() {
  window.cameraTracks = [];
  window.guidanceUpdates = 0;
  const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
  navigator.mediaDevices.getUserMedia = async (constraints) => {
    const stream = await open(constraints);
    window.cameraTracks.push(...stream.getTracks());
    return stream;
  };
  new PerformanceObserver((marks) => {
    window.guidanceUpdates += marks.getEntriesByName('faceaura:guidance').length;
  }).observe({ type: 'mark' });
}

/** A fake camera is set on the command line, so each needs a browser of its own. */
export const test = base.extend<{ pageWith(args: string[]): Promise<Page> }>({
  async pageWith({ playwright, baseURL }, use) {
    const browsers: Browser[] = [];
    await use(async (args) => {
      const usual = launchOptions();
      const browser = await playwright.chromium.launch({ ...usual, args: [...usual.args, ...args] });
      browsers.push(browser);
      const page = await browser.newPage({ baseURL, reducedMotion: 'reduce' });
      await page.addInitScript(watchCamera);
      return page;
    });
    await Promise.all(browsers.map((browser) => browser.close()));
  },
});

/** `live` or `ended`, for every track that the page was ever given. */
export function trackStates(page: Page): Promise<string[]> {
  return page.evaluate(() => window.cameraTracks.map(({ readyState }) => readyState));
}

/** Playwright keeps every page visible, so the test says that this one is hidden. */
export function hide(page: Page) {
  return page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
    Reflect.deleteProperty(document, 'hidden');
  });
}
