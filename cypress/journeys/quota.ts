import type { Journey } from './driver';
import { ACCOUNTS, FREE_SCANS, GRANTS, served, type Need } from './site';
import { choosePhoto, expectReport, FACE_SHAPE, measureByTape, newUser, openTool, signIn, TAPE_TOOL } from './steps';
import { ACCOUNT_MENU, link, testId } from './targets';

const OUT_OF_SCANS = testId('quota-exhausted');
const ONE_GUEST_SCAN: Need = ({ guestScans }) => guestScans !== 1 && `GUEST_DAILY_SCANS is ${guestScans} there, not 1`;

export const QUOTA: Journey[] = [
  {
    name: 'a guest’s one scan is spent by a report, and not by a refusal',
    needs: [served(FACE_SHAPE), served(TAPE_TOOL), ONE_GUEST_SCAN],
    steps(driver) {
      openTool(driver, FACE_SHAPE);
      choosePhoto(driver, 'too-dark.jpg');
      driver.expectShown(testId('refusal', { reason: 'too-dark' }));
      choosePhoto(driver, 'portrait.jpg');
      expectReport(driver, FACE_SHAPE);
      driver.visit(`/ai-tools/${TAPE_TOOL}`);
      driver.click(link('Sign Up Free', OUT_OF_SCANS));
      driver.expectPath('/auth/sign-up');
    },
  },
  {
    name: 'the server counts a free account’s scans, wherever they were spent',
    needs: [ACCOUNTS, served(TAPE_TOOL), FREE_SCANS],
    steps(driver, site) {
      const user = newUser(driver, site);
      driver.run({ task: 'spendScans', with: { user, tool: TAPE_TOOL, count: site.freeScans - 1 } });
      signIn(driver, user);
      openTool(driver, TAPE_TOOL);
      driver.expectShown({ text: '1 scan left today' });
      measureByTape(driver);
      driver.visit(`/ai-tools/${TAPE_TOOL}`);
      driver.expectShown(OUT_OF_SCANS);
      driver.click(ACCOUNT_MENU);
      driver.expectShown({ text: `0/${site.freeScans} Scans Today` });
    },
  },
  {
    name: 'a premium account scans past the free limit',
    needs: [GRANTS, served(TAPE_TOOL)],
    steps(driver, site) {
      const user = newUser(driver, site, 'premium');
      driver.run({ task: 'spendScans', with: { user, tool: TAPE_TOOL, count: site.freeScans } });
      signIn(driver, user);
      openTool(driver, TAPE_TOOL);
      measureByTape(driver);
      driver.click(ACCOUNT_MENU);
      driver.expectShown({ text: 'Unlimited Scans' });
    },
  },
];
