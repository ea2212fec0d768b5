import { defineConfig } from '@playwright/test';
import base from '../playwright.config';

/** Playwright only runs these tests. It cannot drive a stock Firefox, so Puppeteer does, over WebDriver BiDi. */
export default defineConfig({
  ...base,
  testDir: '.',
  outputDir: '../../../test-results/firefox',
  tsconfig: '../../../tsconfig.base.json',
  globalSetup: '../src/support/global-setup.ts',
  workers: 1,
});
