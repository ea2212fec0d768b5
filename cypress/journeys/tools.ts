import type { Driver, Journey } from './driver';
import { GUEST_SCANS, served } from './site';
import { choosePhoto, expectReport, FACE_SHAPE, measureByTape, openTool, TAPE_TOOL } from './steps';
import { testId } from './targets';

const FACE_TOOLS = [
  FACE_SHAPE,
  'eye-shape-detector',
  'lip-shape-detector',
  'face-symmetry',
  'golden-ratio-calculator',
  'age-detector',
  'gender-detector',
  'emotion-detector',
];
const BODY_PHOTO_TOOL = 'body-shape-detector-ai';

export const TOOLS: Journey[] = [
  ...FACE_TOOLS.map((toolId) => ({
    name: `${toolId} reads a portrait`,
    needs: [served(toolId), GUEST_SCANS],
    steps(driver: Driver) {
      openTool(driver, toolId);
      choosePhoto(driver, 'portrait.jpg');
      expectReport(driver, toolId);
    },
  })),
  {
    name: `${TAPE_TOOL} reads tape measurements`,
    needs: [served(TAPE_TOOL), GUEST_SCANS],
    steps(driver) {
      openTool(driver, TAPE_TOOL);
      measureByTape(driver);
      driver.expectShown(testId('report', { verdict: 'hourglass' }));
    },
  },
  {
    name: `${BODY_PHOTO_TOOL} reads a photo`,
    needs: [served(BODY_PHOTO_TOOL), GUEST_SCANS],
    steps(driver) {
      openTool(driver, BODY_PHOTO_TOOL);
      driver.click({ role: 'radio', name: 'Womenswear' });
      choosePhoto(driver, 'full-body.jpg');
      expectReport(driver, BODY_PHOTO_TOOL);
    },
  },
];
