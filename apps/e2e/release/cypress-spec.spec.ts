import { WORKSPACE } from '@faceaura/build';
import { expect, test } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { installAsTeam } from './support/install-packages';
import { run } from './support/run';

const ID = 'nose-tip';

// Cypress may run on a network of its own, so the server starts inside its command.
const DEV_THEN_CYPRESS = `
  export PORT=$(node -e "const s = net.createServer().listen(0, () => { console.log(String(s.address().port)); s.close(); })")
  export BASE_URL=http://127.0.0.1:$PORT
  node_modules/.bin/faceaura-tool dev ${ID} & trap "kill $!; wait" EXIT
  curl --fail --silent --retry 120 --retry-delay 1 --retry-all-errors "$BASE_URL/api/health" &&
    "$CYPRESS_CLI" run --project ${ID} --browser chromium --no-runner-ui --quiet`;

test.beforeAll(installAsTeam);

test('a new tool’s Cypress spec has its types, and passes against dev', async () => {
  const home = process.env.TEAM_DIR!;
  const { devDependencies } = JSON.parse(readFileSync(join(WORKSPACE, 'package.json'), 'utf8'));
  const peers = ['cypress', '@testing-library/cypress'].map((name) => `${name}@${devDependencies[name]}`);
  await run(home, ['npm', 'install', '--prefer-offline', '--no-audit', '--ignore-scripts', ...peers]);
  await run(home, ['npx', 'faceaura-tool', 'new', ID]);
  await run(home, ['npx', 'tsc', '--project', `${ID}/cypress`]);

  const output = await run(home, [join(WORKSPACE, '.ci/with-cypress'), 'bash', '-c', DEV_THEN_CYPRESS]);
  expect(output).toContain('1 passing');
  expect(output).toContain('No test was skipped.');
});
