/// <reference types="cypress" />
import createBundler from '@bahmutov/cypress-esbuild-preprocessor';
import { fileURLToPath } from 'node:url';
import { createTasks } from './tasks';
import { readDeployment } from './tasks/deployment';

const baseUrl = process.env.BASE_URL?.trim() || 'http://127.0.0.1:4200';

const photo = (name: string): string => fileURLToPath(new URL(`photos/${name}`, import.meta.url));

async function setupNodeEvents(on: Cypress.PluginEvents, resolved: Cypress.PluginConfigOptions): Promise<void> {
  const deployment = await readDeployment(resolved.baseUrl ?? baseUrl, process.env);
  const photos = { portrait: photo('portrait.jpg'), fullBody: photo('full-body.jpg') };
  // Cypress 14 has no `Cypress.expose`, and 15 deprecates `Cypress.env`.
  const define = { FACEAURA: JSON.stringify({ site: deployment.site, photos }) };
  on('file:preprocessor', createBundler({ define, sourcemap: 'inline' }));

  const skips: string[] = [];
  on('task', { ...createTasks(deployment), noteSkip: (line: string) => skips.push(`Skipped ${line}`) });
  on('after:run', () => console.log(skips.join('\n') || 'No test was skipped.'));

  on('before:browser:launch', ({ family, name }, options) => {
    if (family === 'chromium' && name !== 'electron') options.args.push('--enable-unsafe-swiftshader');
    return options;
  });
}

/** A whole Cypress config for the deployment at `BASE_URL`. Export it as it is, or spread it. */
export const config: Cypress.ConfigOptions = {
  // Cypress would rewrite the remotes' scripts, and their integrity hashes would then fail.
  modifyObstructiveCode: false,
  // Body scans need its software WebGL.
  defaultBrowser: 'chrome',
  viewportWidth: 1280,
  viewportHeight: 800,
  // The header is sticky, and would cover whatever is scrolled to the top.
  scrollBehavior: 'center',
  defaultCommandTimeout: 30_000,
  e2e: { baseUrl, setupNodeEvents },
};
