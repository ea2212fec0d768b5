import { expect, type APIRequestContext, type Page } from '@playwright/test';
import { isHydrated } from '../../../../cypress/plugin/src/hydration';
import { servedTools } from '../support/registry';

export const PREFIXES = { en: '', es: '/es', hi: '/hi' };

export const UNINDEXED_PATHS = [
  '/analysis-results',
  '/profile',
  '/auth',
  '/auth/sign-in',
  '/auth/sign-up',
  '/auth/forgot-password',
  '/auth/reset-password',
  '/auth/callback',
];

const GUIDES = ['find-your-face-shape', 'glasses-that-fit', 'a-photo-that-measures-well', 'measure-your-body'];

/** The pages that can be read without scripts. */
export const READING_PATHS = [
  '/',
  '/ai-tools',
  '/about',
  '/pricing',
  '/privacy-policy',
  '/terms-of-service',
  '/blog',
  ...GUIDES.map((slug) => `/blog/${slug}`),
];

export async function indexedPaths(request: APIRequestContext): Promise<string[]> {
  const tools = await servedTools(request);
  expect(tools.length).toBeGreaterThan(0);
  return [...READING_PATHS, '/consultation', ...tools.map(({ id }) => `/ai-tools/${id}`)];
}

export function inLanguage(path: string, language: string): string {
  return PREFIXES[language] + path.replace(/\/$/, '') || '/';
}

/** Opens a page and waits until its scripts have taken it over. */
export async function openHydrated(page: Page, address: string) {
  await page.goto(address);
  await page.waitForFunction(isHydrated, await page.evaluateHandle(() => document));
}

/** Collects what the page throws or logs as an error from now on. */
export function watchErrors(page: Page): string[] {
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(`${page.url()}: ${error.message}`));
  page.on('console', (message) => {
    // The browser itself reports a page that is served with status 404.
    const isOwnStatus = message.location().url === page.url() && message.text().includes('404');
    if (message.type() === 'error' && !isOwnStatus) errors.push(`${page.url()}: ${message.text()}`);
  });
  return errors;
}

export async function structuredData(page: Page): Promise<Record<string, unknown>[]> {
  return JSON.parse((await page.locator('script[type="application/ld+json"]').textContent())!)['@graph'];
}
