import type { Journey } from './driver';
import { ACCOUNTS, FREE_SCANS, GRANTS, served } from './site';
import { measureByTape, newTag, newUser, openTool, signIn, TAPE_TOOL } from './steps';
import { button, MAIN, toast } from './targets';

const SAVED = { text: 'Thank you. Your rating is saved.' };

// These rate as an account, whose deletion takes the rating with it even if the journey fails half way.
export const RATINGS: Journey[] = [
  {
    name: 'a rating is saved, changed after a reload, and removed',
    needs: [ACCOUNTS, served(TAPE_TOOL), FREE_SCANS],
    steps(driver, site) {
      signIn(driver, newUser(driver, site));
      openTool(driver, TAPE_TOOL);
      measureByTape(driver);
      driver.click({ role: 'radio', name: '2 stars' });
      driver.fill({ label: 'Comment (optional)' }, 'An automated check.');
      driver.click(button('Send rating'));
      driver.expectShown(SAVED);

      driver.visit('/analysis-results');
      driver.expectShown(button('Change rating'));
      driver.click({ role: 'radio', name: '4 stars' });
      driver.click(button('Change rating'));
      driver.expectShown(SAVED);
      driver.click(button('Remove rating'));
      driver.expectShown({ text: 'Your rating is removed.' });
    },
  },
  {
    name: 'a comment shows, as plain text, once an admin approves it',
    needs: [GRANTS, served(TAPE_TOOL)],
    steps(driver, site) {
      const comment = `An <b>automated</b> check, ${newTag()}`;
      const user = newUser(driver, site, 'admin');
      const queue = `/analytics?tab=reviews&tool=${TAPE_TOOL}`;
      driver.run({ task: 'rate', with: { user, tool: TAPE_TOOL, stars: 4, comment } });
      signIn(driver, user);
      driver.visit(queue);
      driver.click({ role: 'button', name: 'Approve', description: comment });
      driver.expectShown(toast('Comment approved'));
      driver.expectAbsent({ text: comment });
      driver.visit(`/ai-tools/${TAPE_TOOL}`);
      driver.expectShown({ text: comment, within: MAIN });

      driver.visit(queue);
      driver.click({ role: 'radio', name: 'Approved' });
      driver.click({ role: 'button', name: 'Reject', description: comment });
      driver.expectShown(toast('Comment rejected'));
    },
  },
];
