import { defineConfig } from '@playwright/test';
import base from '../playwright.config';

/** These install the packed tarballs from scratch, so they need the npm registry, PostgreSQL and nginx. */
export default defineConfig({
  ...base,
  testDir: '.',
  outputDir: '../../../test-results/release',
  tsconfig: '../../../tsconfig.base.json',
  globalSetup: './support/install-packages.ts',
  workers: 1,
  timeout: 600_000,
});
