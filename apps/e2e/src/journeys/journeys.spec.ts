import { expect, test } from '@playwright/test';
import { listSkips, SUITES } from '../../../../cypress/journeys';
import { reasonToSkip } from '../../../../cypress/journeys/site';
import { readDeployment, type Deployment } from '../../../../cypress/tasks/deployment';
import { runJourney } from './playwright-driver';

test.use({ viewport: { width: 1280, height: 800 } });

let deployment: Deployment;
test.beforeAll(async () => {
  const { BASE_URL, SERVER_DATA_DIR } = process.env;
  deployment = await readDeployment(BASE_URL!, SERVER_DATA_DIR ? { DATA_DIR: SERVER_DATA_DIR } : process.env);
  // On the tests' own server a skip would hide a fault.
  if (SERVER_DATA_DIR) expect(listSkips(deployment.site)).toEqual([]);
  else for (const line of listSkips(deployment.site)) console.log(line);
});

for (const [suite, journeys] of Object.entries(SUITES)) {
  test.describe(suite, () => {
    for (const journey of journeys) {
      test(journey.name, async ({ page }) => {
        const reason = reasonToSkip(journey, deployment.site);
        test.skip(Boolean(reason), reason);
        await runJourney(page, journey, deployment);
      });
    }
  });
}
