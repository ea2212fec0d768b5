import type { Driver, Journey } from './driver';

const FACE_TOOLS = [
  'face-shape-detector',
  'eye-shape-detector',
  'lip-shape-detector',
  'face-symmetry',
  'golden-ratio-calculator',
  'age-detector',
  'gender-detector',
  'emotion-detector',
];

export function openTool(driver: Driver, toolId: string): void {
  driver.visit(`/ai-tools/${toolId}`);
  driver.click({ testId: 'consent' });
}

export function expectReport(driver: Driver, toolId: string): void {
  driver.expectShown({ testId: 'report', with: { 'data-tool': toolId } });
  driver.expectPath('/analysis-results');
}

export const TOOLS: Journey[] = [
  ...FACE_TOOLS.map((toolId) => ({
    name: `${toolId} reads a portrait`,
    steps(driver: Driver) {
      openTool(driver, toolId);
      driver.upload('portrait.jpg');
      expectReport(driver, toolId);
    },
  })),
  {
    name: 'body-shape-detector reads tape measurements',
    steps(driver) {
      openTool(driver, 'body-shape-detector');
      driver.click({ role: 'radio', name: 'Womenswear' });
      driver.fill({ label: 'Chest or bust' }, '95 cm');
      driver.fill({ label: 'Waist' }, '68,5 cm');
      driver.fill({ label: 'Hip' }, '38 in');
      driver.click({ role: 'button', name: 'Find my shape' });
      driver.expectShown({ testId: 'report', with: { 'data-verdict': 'hourglass' } });
    },
  },
  {
    name: 'body-shape-detector-ai reads a photo',
    steps(driver) {
      openTool(driver, 'body-shape-detector-ai');
      driver.click({ role: 'radio', name: 'Womenswear' });
      driver.upload('full-body.jpg');
      expectReport(driver, 'body-shape-detector-ai');
    },
  },
  {
    name: 'a tool that failed to load recovers with Try Again',
    steps(driver) {
      driver.block('**/remotes/face-shape-detector/**');
      driver.visit('/ai-tools/face-shape-detector');
      driver.expectShown({ testId: 'tool-error' });
      driver.unblock();
      driver.click({ testId: 'try-again' });
      driver.expectShown({ testId: 'consent' });
    },
  },
];
