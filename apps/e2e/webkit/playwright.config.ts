import { defineConfig } from '@playwright/test';
import base from '../playwright.config';

/** Playwright only runs these tests. The system's WebKit is driven over plain WebDriver. */
export default defineConfig({
  ...base,
  testDir: '.',
  outputDir: '../../../test-results/webkit',
  tsconfig: '../../../tsconfig.base.json',
  globalSetup: '../src/support/global-setup.ts',
  workers: 1,
});
