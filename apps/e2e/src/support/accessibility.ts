import AxeBuilder from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

/** Checks the page, or one part of it, as it stands. Set `reducedMotion: 'reduce'`, or text may be measured while it fades in. */
export async function expectAccessible(page: Page, part?: string) {
  // The pages have no frames, and this mode needs no second tab.
  const axe = new AxeBuilder({ page }).setLegacyMode().withTags(WCAG_22_AA);
  const { violations } = await (part ? axe.include(part) : axe).analyze();
  expect(
    violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
    page.url(),
  ).toEqual([]);
}
