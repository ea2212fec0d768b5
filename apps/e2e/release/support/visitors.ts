import { expect, type Browser, type Page } from '@playwright/test';
import { releaseLabel } from './team';

/** A page in a browser that has never been here, or that has drawn this rollout bucket. */
export async function newVisitor(browser: Browser, baseURL: string, bucket?: number): Promise<Page> {
  const context = await browser.newContext({ baseURL });
  if (bucket !== undefined) {
    await context.addInitScript((drawn) => {
      localStorage.setItem('faceaura_bucket', JSON.stringify({ version: 1, bucket: drawn }));
    }, bucket);
  }
  return context.newPage();
}

let addresses = 0;

/** The page's next load is that of a new address, as a proxy would pass it on, in a browser where this bug shows. */
export async function comeAs(page: Page, brokenAt: string) {
  await page.setExtraHTTPHeaders({ 'x-forwarded-for': `192.0.2.${++addresses}` });
  if (page.url() === 'about:blank') await page.goto('/robots.txt');
  await page.evaluate((at) => localStorage.setItem('brokenAt', at), brokenAt);
}

/** As if the visitor had gone to another tab, which a headless browser has no way to do. */
export async function hide(page: Page) {
  const reported = page.waitForResponse('**/api/registry/runs');
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await reported;
}

/** Loads the tool's page anew, and gives the version that it runs. */
export async function versionSeen(page: Page, toolId: string): Promise<string> {
  await page.goto(`/ai-tools/${toolId}`);
  await expect(releaseLabel(page)).toBeVisible();
  return (await releaseLabel(page).innerText()).replace('Release ', '');
}

/** The product promises that a change reaches every page load that starts this long after it. */
export const PROPAGATION_MS = 5000;
