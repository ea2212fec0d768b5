import { defineConfig } from '@playwright/test';

/** Playwright only starts the server and looks at what a run leaves. The suites run in Cypress. */
export default defineConfig({
  outputDir: '../../../test-results/cypress',
  tsconfig: '../../../tsconfig.base.json',
  reporter: [['list']],
  timeout: 1_200_000,
});
