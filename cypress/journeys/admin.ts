import type { Journey, Target } from './driver';
import { ACCOUNTS, GRANTS, served } from './site';
import { FACE_SHAPE, newUser, submitSignIn } from './steps';
import { button, DIALOG, heading, link } from './targets';

const region = (name: string): Target => ({ role: 'region', name });

export const ADMIN: Journey[] = [
  {
    name: 'anyone sees that the services are up, and no more',
    steps(driver) {
      driver.visit('/system-health');
      for (const place of [1, 2, 3]) {
        driver.expectShown({ text: 'Up', within: { css: `li:nth-child(${place})`, within: region('Services') } });
      }
      driver.expectAbsent(region('Audit log'));
      driver.click(link('Sign in as an admin'));
      driver.expectPath('/analytics-login');
    },
  },
  {
    name: 'an account without the role is kept out of the analytics',
    needs: [ACCOUNTS],
    steps(driver, site) {
      const user = newUser(driver, site);
      driver.visit('/analytics');
      driver.expectPath('/analytics-login');
      submitSignIn(driver, user);
      driver.expectShown({ text: 'This account does not have the admin role.' });
      driver.visit('/analytics');
      driver.expectPath('/analytics-login');
    },
  },
  {
    name: 'an admin reads the analytics, each tool’s releases and the audit log',
    needs: [GRANTS, served(FACE_SHAPE)],
    steps(driver, site) {
      const user = newUser(driver, site, 'admin');
      driver.visit('/analytics-login');
      submitSignIn(driver, user);
      driver.expectPath('/analytics');
      for (const name of [
        'Totals',
        'From opening to result',
        'Refusal reasons',
        'Languages',
        'Web Vitals',
        'Ratings',
      ]) {
        driver.expectShown(region(name));
      }

      driver.click(link('System health'));
      for (const name of site.tools) driver.expectShown({ text: /Owner: /, within: { role: 'article', name } });
      driver.expectShown(region('Audit log'));
      // It stops at the question: a change would reach real visitors, and stay in the audit log.
      driver.click(button('Disable', { role: 'article', name: FACE_SHAPE }));
      driver.expectShown(heading(`Disable ${FACE_SHAPE}?`, DIALOG));
      driver.click(button('Cancel', DIALOG));
      driver.expectAbsent(DIALOG);
    },
  },
];
