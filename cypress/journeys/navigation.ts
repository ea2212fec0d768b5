import type { Journey } from './driver';
import { served } from './site';
import { FACE_SHAPE } from './steps';
import { button, FOOTER, HEADER, heading, link, MAIN, testId } from './targets';

export const NAVIGATION: Journey[] = [
  {
    name: 'the header and the footer lead to the site’s pages, and the catalogue lists every tool',
    steps(driver, { tools }) {
      driver.visit('/');
      for (const [name, within, path] of [
        ['Pricing', HEADER, '/pricing'],
        ['Privacy Policy', FOOTER, '/privacy-policy'],
        ['Terms of Service', FOOTER, '/terms-of-service'],
      ] as const) {
        driver.click(link(name, within));
        driver.expectPath(path);
        driver.expectShown(heading(name));
      }
      driver.visit('/ai-tools');
      for (const id of tools) driver.expectShown({ css: `a[href="/ai-tools/${id}"]`, within: MAIN });
    },
  },
  {
    name: 'a visitor switches language, and keeps it from page to page',
    needs: [served(FACE_SHAPE)],
    steps(driver) {
      driver.visit('/face-analysis');
      driver.expectPath(`/ai-tools/${FACE_SHAPE}`);
      driver.expectShown(testId('consent'));
      driver.click(link('Español', FOOTER));
      driver.expectPath(`/es/ai-tools/${FACE_SHAPE}`);
      driver.click(link('Precios', HEADER));
      driver.expectPath('/es/pricing');
      driver.expectShown(heading('Precios'));

      driver.click(button('Idioma: Español (ES)', HEADER));
      driver.click(link('हिन्दी', HEADER));
      driver.expectPath('/hi/pricing');
      driver.expectShown(heading('कीमतें'));
    },
  },
  {
    name: 'a language that the site lacks gives English, and an unknown address leads back home',
    steps(driver) {
      driver.visit('/fr/pricing');
      driver.expectPath('/pricing');
      driver.visit('/no-such-page');
      driver.expectShown(heading('Page Not Found'));
      driver.click(link('Back to Home'));
      driver.expectPath('/');
    },
  },
];
