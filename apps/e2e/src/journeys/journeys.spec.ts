import { test } from '@playwright/test';
import { SUITES } from '../../../../cypress/journeys';
import { runJourney } from './playwright-driver';

for (const [suite, journeys] of Object.entries(SUITES)) {
  test.describe(suite, () => {
    for (const journey of journeys) test(journey.name, ({ page }) => runJourney(page, journey));
  });
}
