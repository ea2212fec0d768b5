import type { Journey } from './driver';

export const NAVIGATION: Journey[] = [
  {
    name: 'a visitor keeps their language from page to page',
    steps(driver) {
      driver.visit('/face-analysis');
      driver.expectPath('/ai-tools/face-shape-detector');
      driver.expectShown({ testId: 'consent' });
      driver.click({ role: 'link', name: 'Español', within: 'contentinfo' });
      driver.expectPath('/es/ai-tools/face-shape-detector');
      driver.click({ role: 'link', name: 'Precios', within: 'banner' });
      driver.expectPath('/es/pricing');
    },
  },
  {
    name: 'an unknown address leads back home',
    steps(driver) {
      driver.visit('/no-such-page');
      driver.expectShown({ role: 'heading', name: 'Page Not Found' });
      driver.click({ role: 'link', name: 'Back to Home' });
      driver.expectPath('/');
    },
  },
];
