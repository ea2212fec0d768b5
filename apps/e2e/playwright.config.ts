import { defineConfig } from '@playwright/test';
// Not through the index, which would load webpack into every worker.
import { launchOptions } from '../../tools/analyze/src/browser-launch';

export default defineConfig({
  testDir: 'src',
  outputDir: '../../test-results/browser',
  globalSetup: './src/support/global-setup.ts',
  tsconfig: '../../tsconfig.base.json',
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  // Generous on purpose: these tests check behaviour, and the benchmark checks speed.
  timeout: 120_000,
  expect: { timeout: 30_000 },
  reporter: [['list']],
  use: {
    baseURL: process.env.BASE_URL,
    launchOptions: launchOptions(),
    locale: 'en-US',
    timezoneId: 'Europe/London',
    // `page.route` does not see what a service worker fetches. The tests of offline use allow it.
    serviceWorkers: 'block',
    actionTimeout: 30_000,
    screenshot: 'only-on-failure',
  },
});
