import { readKeys, runAdmin, startServer } from '@faceaura/test-support';
import { expect, test } from '@playwright/test';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createUser } from '../src/support/accounts';

let server;
test.beforeAll(async () => (server = await startServer()));
test.afterAll(() => server?.stop());

/** Gives what Cypress printed. */
async function cypress(variables: Record<string, string>, ...args: string[]) {
  const options = ['--project', 'cypress', '--browser', 'chromium', '--no-runner-ui', '--quiet'];
  const env = { ...process.env, BASE_URL: server.url, ...variables };
  const run = spawn(process.env.CYPRESS_CLI!, ['run', ...options, ...args], {
    cwd: new URL('../../..', import.meta.url),
    env,
  });
  let output = '';
  for (const stream of [run.stdout, run.stderr]) stream.on('data', (chunk) => (output += chunk)).pipe(process.stdout);
  expect(await once(run, 'close'), 'how Cypress ended').toEqual([0, null]);
  return output;
}

test('the suites pass on a local server and with a project’s key, and leave nothing behind', async () => {
  // On the tests' own server a skip would hide a fault.
  expect(await cypress({ DATA_DIR: server.dataDir })).toContain('No test was skipped.');

  // The server's own auth plays the staging project.
  const { secretKey } = await readKeys(server.dataDir);
  const staging = { SUPABASE_URL: server.url, SUPABASE_SECRET_KEY: secretKey, QA_EMAIL: 'QA@example.com' };
  expect(await cypress(staging, '--spec', 'cypress/specs/accounts.cy.ts')).toContain('No test was skipped.');

  const admin = await createUser({ siteUrl: server.url });
  await runAdmin({ DATA_DIR: server.dataDir }, 'grant', admin.email, 'admin');
  const read = async (path, headers = admin.headers) => (await fetch(server.url + path, { headers })).json();
  const { users } = await read('/auth/v1/admin/users', { apikey: secretKey });
  expect(users.map(({ email }) => email)).toEqual([admin.email]);
  expect(await read('/api/admin/analytics')).toMatchObject({ totals: { views: 0 }, tools: [], ratings: { count: 0 } });
  const { tools } = await read('/api/admin/tools');
  expect(new Set(tools.flatMap(({ releases }) => releases.map(({ loads }) => loads)))).toEqual(new Set([0]));
});
