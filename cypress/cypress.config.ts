import { defineConfig } from 'cypress';
import { listSkips } from './journeys';
import { createTasks } from './tasks';
import { readDeployment } from './tasks/deployment';

const baseUrl = process.env.BASE_URL?.trim() || 'http://127.0.0.1:4200';

export default defineConfig({
  // Cypress would rewrite the remotes' scripts, and their integrity hashes would then fail.
  modifyObstructiveCode: false,
  allowCypressEnv: false,
  // The driver turns the cache off through Chromium's protocol, and body scans need its software WebGL.
  defaultBrowser: 'chrome',
  viewportWidth: 1280,
  viewportHeight: 800,
  // The header is sticky, and would cover whatever is scrolled to the top.
  scrollBehavior: 'center',
  // A first scan downloads and compiles the models.
  defaultCommandTimeout: 90_000,
  fixturesFolder: false,
  screenshotsFolder: '../test-results/cypress',
  downloadsFolder: '../test-results/cypress-downloads',
  e2e: {
    baseUrl,
    specPattern: 'specs/*.cy.ts',
    supportFile: false,
    async setupNodeEvents(on, config) {
      const deployment = await readDeployment(config.baseUrl ?? baseUrl, process.env);
      on('task', { ...createTasks(deployment) });
      on('before:browser:launch', ({ family, name }, options) => {
        if (family === 'chromium' && name !== 'electron') options.args.push('--enable-unsafe-swiftshader');
        return options;
      });
      on('after:run', () => console.log(listSkips(deployment.site).join('\n') || 'No journey was skipped.'));
      return { ...config, expose: { ...config.expose, site: deployment.site } };
    },
  },
});
