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

/** Loads the tool's page anew, and gives the version that it runs. */
export async function versionSeen(page: Page, toolId: string): Promise<string> {
  await page.goto(`/ai-tools/${toolId}`);
  await expect(releaseLabel(page)).toBeVisible();
  return (await releaseLabel(page).innerText()).replace('Release ', '');
}

/** The product promises that a change reaches every page load that starts this long after it. */
export const PROPAGATION_MS = 5000;
