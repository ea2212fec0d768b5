import { testPhoto, type TestPhoto } from '@faceaura/test-support';
import { expect, type Locator, type Page } from '@playwright/test';
import { readFile } from 'node:fs/promises';

export const FACE_SHAPE = '/ai-tools/face-shape-detector';

/** A first scan downloads and compiles the models, which is slow on a busy machine. */
const SCAN_TIMEOUT_MS = 90_000;

/** Waits for the tool to load, and accepts the notice if this browser has not yet. */
export async function acceptNotice(page: Page) {
  await page.getByTestId('photo-input').waitFor({ state: 'attached' });
  if (await page.getByTestId('consent').isVisible()) await page.getByTestId('consent').click();
}

/** Gives a photo to the tool page that is open. */
export async function choosePhoto(page: Page, photo: TestPhoto = 'portrait.jpg') {
  await acceptNotice(page);
  await page.getByTestId('photo-input').setInputFiles(await testPhoto(photo));
}

/** Waits for a report, and fails at once, with the reason, if the scan ends without one. */
export async function shownReport(page: Page): Promise<Locator> {
  const ending = page.getByTestId(/^(report|refusal|scan-fault|tool-error)$/).first();
  await ending.waitFor({ timeout: SCAN_TIMEOUT_MS });
  expect(await ending.getAttribute('data-testid'), await ending.innerText()).toBe('report');
  // Its end is drawn a moment after its first screen.
  await page.getByTestId('download-json').waitFor({ state: 'attached' });
  return page.getByTestId('report');
}

export async function expectRefusal(page: Page, reason: string) {
  await expect(page.getByTestId('refusal')).toHaveAttribute('data-reason', reason, { timeout: SCAN_TIMEOUT_MS });
}

/** Scans a photo on the tool page that is open, and gives the report's element. */
export async function scanPhoto(page: Page, photo: TestPhoto = 'portrait.jpg'): Promise<Locator> {
  await choosePhoto(page, photo);
  return shownReport(page);
}

/** The report that the results page downloads. */
export async function downloadReport(page: Page) {
  const [download] = await Promise.all([page.waitForEvent('download'), page.getByTestId('download-json').click()]);
  return JSON.parse(await readFile(await download.path(), 'utf8'));
}

/** How many scans this browser has spent as a guest. */
export function guestScansSpent(page: Page): Promise<number> {
  return page.evaluate(() => JSON.parse(localStorage.getItem('faceaura_daily_scans') ?? '{"count":0}').count);
}

export function giveAnotherScan(page: Page): Promise<void> {
  return page.evaluate(() => localStorage.removeItem('faceaura_daily_scans'));
}

/** How many photos and results this browser keeps, over all days. */
export function keptRecords(page: Page): Promise<{ photos: number; results: number }> {
  return page.evaluate(async () => {
    const kept = { photos: 0, results: 0 };
    for (const { name } of await indexedDB.databases()) {
      if (!name?.startsWith('faceaura-day-')) continue;
      const opening = indexedDB.open(name);
      // One that was erased since it was listed must not be made anew.
      opening.onupgradeneeded = () => opening.transaction!.abort();
      await new Promise((done) => (opening.onsuccess = opening.onerror = done));
      if (opening.error) continue;
      for (const shelf of ['photos', 'results'] as const) {
        const counting = opening.result.transaction(shelf).objectStore(shelf).count();
        await new Promise((done) => (counting.onsuccess = done));
        kept[shelf] += counting.result;
      }
      opening.result.close();
    }
    return kept;
  });
}

/** Erases the day's photos and results, from a result or from a tool's page. */
export async function removePhoto(page: Page) {
  await page.getByRole('button', { name: /^Remove photo/ }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Remove' }).click();
  await expect(page.getByRole('button', { name: /^Remove photo/ })).toHaveCount(0);
  await expect.poll(() => keptRecords(page)).toEqual({ photos: 0, results: 0 });
}
