// Cypress 14 cannot load a TypeScript config from an ES package by itself.
import 'tsx/cjs';
import { createRequire } from 'node:module';

const { config } = createRequire(import.meta.url)('./plugin/src/config.ts');

export default {
  ...config,
  screenshotsFolder: '../test-results/cypress-screenshots',
  downloadsFolder: '../test-results/cypress-downloads',
  fixturesFolder: 'fixtures',
  e2e: {
    ...config.e2e,
    specPattern: ['specs/*.cy.ts', '../apps/remotes/*/cypress/e2e/*.cy.ts'],
    supportFile: 'support/e2e.ts',
  },
};
