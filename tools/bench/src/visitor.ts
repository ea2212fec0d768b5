import { launchOptions } from '@faceaura/analyze';
import { chromium, type Browser, type Page } from '@playwright/test';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Moments } from '../page/protocol';
import { probeScript } from './page-scripts';

export const FACE_SHAPE = '/ai-tools/face-shape-detector';
export const CONSULTATION = '/consultation';

const INPUT = '[data-testid="photo-input"]';
const PHONE = { viewport: { width: 412, height: 823 }, locale: 'en-US' };
/** Lets one contender's clean-up and idle work end before the next one's clock starts. */
const REST_MS = 500;

export async function withBrowser<Value>(args: string[], work: (browser: Browser) => Promise<Value>): Promise<Value> {
  const options = launchOptions();
  const browser = await chromium.launch({ ...options, args: [...options.args, ...args] });
  try {
    return await work(browser);
  } finally {
    await browser.close();
  }
}

async function awaitInput(page: Page): Promise<void> {
  await page.waitForFunction((selector) => document.querySelector(selector) !== null, INPUT);
}

/** Opens the face-shape tool, the consultation or a peer's page, for a visitor who has never been there. */
export async function arrive(browser: Browser, url: string): Promise<Page> {
  const page = await browser.newPage(PHONE);
  const isProduct = url.endsWith(FACE_SHAPE) || url.endsWith(CONSULTATION);
  if (isProduct) {
    await page.addInitScript(probeScript());
    // Accepting the notice by its button would start the models' download before the clock.
    const consent = JSON.stringify({ version: 1, givenAt: new Date().toISOString() });
    await page.addInitScript((record) => localStorage.setItem('faceaura_consent', record), consent);
  }
  await page.goto(url);
  await awaitInput(page);
  return page;
}

export function rest(): Promise<void> {
  return sleep(REST_MS);
}

/** Goes back from a result or a consultation, if the visitor is on one. */
export async function returnToTool(page: Page): Promise<void> {
  const consultation = page.getByTestId('consultation');
  if ((await consultation.count()) > 0) {
    // It is shown while it is still being stored, and shown again when that ends.
    await rest();
    await consultation.getByRole('button', { name: 'Use another photo' }).click();
  }
  while (/\/analysis-results|\/ai-tools\//.test(page.url()) && !page.url().endsWith(FACE_SHAPE)) await page.goBack();
  await awaitInput(page);
}

export function latestScan(page: Page): Promise<Moments> {
  return page.evaluate(() => window.latestScan);
}

/** Playwright's own way keeps a handle on each input, and so each page that held one, which would count as a leak. */
async function choose(page: Page, files: string[]): Promise<void> {
  const session = await page.context().newCDPSession(page);
  const { result } = await session.send('Runtime.evaluate', { expression: `document.querySelector('${INPUT}')` });
  await session.send('DOM.setFileInputFiles', { objectId: result.objectId, files });
  await session.detach();
}

export async function scan(page: Page, ...photos: string[]): Promise<Moments> {
  await choose(page, photos);
  return latestScan(page);
}

/** A scan with nothing else going on. A file that the site already knows would not be measured again. */
export async function quietScan(page: Page, ...photos: string[]): Promise<Moments> {
  await returnToTool(page);
  await rest();
  return scan(page, ...photos);
}
