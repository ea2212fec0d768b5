import type { Journey } from './driver';
import { GUEST_SCANS, served } from './site';
import { FACE_SHAPE, measureByTape, openTool, TAPE_TOOL } from './steps';
import { HEADER, link, testId } from './targets';

const RELEASES = `**/remotes/${FACE_SHAPE}/**`;

export const FAILING_REMOTE: Journey[] = [
  {
    name: 'a tool that failed to load recovers with Try Again',
    needs: [served(FACE_SHAPE), GUEST_SCANS],
    steps(driver) {
      driver.block(RELEASES);
      driver.visit(`/ai-tools/${FACE_SHAPE}`);
      driver.expectShown(testId('tool-error'));
      driver.unblock();
      driver.click(testId('try-again'));
      driver.expectShown(testId('consent'));
    },
  },
  {
    name: 'while one tool is down, the site and another tool work',
    needs: [served(FACE_SHAPE), served(TAPE_TOOL), GUEST_SCANS],
    steps(driver) {
      driver.block(RELEASES);
      driver.visit(`/ai-tools/${FACE_SHAPE}`);
      driver.expectShown(testId('tool-error'));
      driver.click(link('Pricing', HEADER));
      driver.expectPath('/pricing');
      openTool(driver, TAPE_TOOL);
      measureByTape(driver);
    },
  },
];
