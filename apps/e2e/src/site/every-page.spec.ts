import { expect, test, type Page } from '@playwright/test';
import { expectAccessible } from '../support/accessibility';
import { navigateInPage } from '../support/registry';
import { indexedPaths, inLanguage, openHydrated, PREFIXES, UNINDEXED_PATHS, watchErrors } from './page-checks';

const RAW_KEY = /^(\w+:)?[a-z][\w-]*(\.[a-z][\w-]*)+$|{{/i;
const ENGLISH = /\b(the|and|your|you|with|of|is|for|sign|loading|try)\b/i;

/** Every text that is shown or spoken in the page's own language. */
function textsOf(page: Page): Promise<string[]> {
  return page.evaluate(() =>
    [...document.body.querySelectorAll(':not(script, style, noscript)')]
      .filter((element) => element.closest('[lang]')?.getAttribute('lang') === document.documentElement.lang)
      .flatMap((element) => [
        ...[...element.childNodes].filter((node) => node instanceof Text).map((node) => node.data.trim()),
        ...['aria-label', 'alt', 'placeholder', 'title'].map((name) => element.getAttribute(name) ?? ''),
      ])
      .concat(document.title),
  );
}

/** Waits until the head has caught up with the address, and the page has its heading and nothing left to load. */
async function settle(page: Page) {
  await page.waitForFunction(() => {
    const canonical = document.querySelector<HTMLLinkElement>('link[rel=canonical]')!;
    const isLoading = document.querySelector('main .animate-spin, main [class*=animate-pulse]');
    return new URL(canonical.href).pathname === location.pathname && document.querySelector('main h1') && !isLoading;
  });
  await page.evaluate(() => document.fonts.ready);
}

for (const language of Object.keys(PREFIXES)) {
  test.describe(`in ${language}`, () => {
    test.use({ locale: language, viewport: { width: 360, height: 740 }, reducedMotion: 'reduce' });

    test('every route fits a phone, with no error, raw key or untranslated text', async ({ page, request }) => {
      test.slow();
      const errors = watchErrors(page);
      for (const path of [...(await indexedPaths(request)), ...UNINDEXED_PATHS, '/nowhere']) {
        const address = inLanguage(path, language);
        // A full load is slower but also proves hydration, so one language gets it: the one that Intl varies most in.
        await (language === 'hi' || path === '/' ? openHydrated : navigateInPage)(page, address);
        await settle(page);

        const texts = await textsOf(page);
        const isWrong = (text: string) => RAW_KEY.test(text) || (language !== 'en' && ENGLISH.test(text));
        expect.soft(texts.filter(isWrong), address).toEqual([]);
        expect.soft(await page.locator('html').getAttribute('lang'), address).toBe(language);
        expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), address).toBe(360);
        expect.soft(await page.getByTestId('try-again').count(), address).toBe(0);
        if (language === 'en') await expectAccessible(page, path === '/' ? undefined : 'main');
      }
      expect(errors).toEqual([]);
    });
  });
}
