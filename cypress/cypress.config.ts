import { defineConfig } from 'cypress';
import { testPhoto } from '../tools/test-support/src/photos';

export default defineConfig({
  // Cypress would rewrite the remotes' scripts, and their integrity hashes would then fail.
  modifyObstructiveCode: false,
  viewportWidth: 1280,
  viewportHeight: 800,
  // The header is sticky, and would cover whatever is scrolled to the top.
  scrollBehavior: 'center',
  // A first scan downloads and compiles the models.
  defaultCommandTimeout: 60_000,
  fixturesFolder: false,
  screenshotsFolder: '../test-results/cypress',
  e2e: {
    baseUrl: process.env.BASE_URL ?? 'http://127.0.0.1:4200',
    specPattern: 'specs/*.cy.ts',
    supportFile: false,
    setupNodeEvents(on) {
      on('task', { testPhoto });
    },
  },
});
