import type { Journey } from './driver';
import { expectReport, openTool } from './tools';

export const QUOTA: Journey[] = [
  {
    name: 'a guest’s one scan is spent by a report, and not by a refusal',
    steps(driver) {
      openTool(driver, 'face-shape-detector');
      driver.upload('too-dark.jpg');
      driver.expectShown({ testId: 'refusal', with: { 'data-reason': 'too-dark' } });
      driver.upload('portrait.jpg');
      expectReport(driver, 'face-shape-detector');
      driver.visit('/ai-tools/age-detector');
      driver.expectShown({ testId: 'quota-exhausted' });
    },
  },
];
