import { expect, test, type Page } from '@playwright/test';
import { AI, PLAIN, typeGirths } from '../body/body-pages';
import { choosePhoto, FACE_SHAPE, giveAnotherScan, scanPhoto, shownReport } from '../support/scanning';

const WIDTH = 320;

test.use({ reducedMotion: 'reduce', viewport: { width: WIDTH, height: 568 } });

/** Runs in the page: the texts that pass the screen's edge, outside any strip that is made to scroll. */
function textsCutOff(): string[] {
  const walker = document.createTreeWalker(document.querySelector('main')!, NodeFilter.SHOW_TEXT);
  const [range, found] = [new Range(), [] as string[]];
  while (walker.nextNode()) {
    if (walker.currentNode.parentElement!.closest('.sr-only, [class*=overflow-x-auto], svg')) continue;
    range.selectNode(walker.currentNode);
    if (range.getBoundingClientRect().right > innerWidth) found.push(walker.currentNode.textContent!);
  }
  return found;
}

async function expectFitsInEveryLanguage(page: Page, name: string) {
  for (const [language, label] of Object.entries({ es: 'Español', hi: 'हिन्दी', en: 'English' })) {
    // The toast for a kept result lies over these links for five seconds.
    await page.locator('footer').getByText(label).dispatchEvent('click');
    await expect(page.locator('html')).toHaveAttribute('lang', language);
    await page.evaluate(() => document.fonts.ready);
    const width = await page.evaluate(() => document.documentElement.scrollWidth);
    expect.soft([width, await page.evaluate(textsCutOff)], `${name} in ${language}`).toEqual([WIDTH, []]);
    if (language !== 'hi') continue;
    // A tool's own panel changes language once its texts have come.
    await expect.poll(() => page.locator('main').innerText(), name).not.toMatch(/\d\s?(in|lb|kg|[cm]m|[ap]m)\b|मी॰/iu);
  }
}

async function keepAndCheck(page: Page, tool: string) {
  await expect(await shownReport(page)).toHaveAttribute('data-tool', tool);
  await page.getByRole('button', { name: 'Keep in my profile' }).first().click();
  await page.evaluate(() => document.querySelectorAll('details').forEach((fold) => (fold.open = true)));
  await expectFitsInEveryLanguage(page, tool);
  await giveAnotherScan(page);
}

test('every tool’s result, and the profile, fit 320 px in every language, with Hindi’s own units', async ({
  page,
  request,
}) => {
  test.slow();
  await page.goto(FACE_SHAPE);
  await scanPhoto(page);
  await page.getByRole('slider').first().press('ArrowUp');
  await page.getByRole('button', { name: 'Compare the seven shapes' }).click();
  await page.getByRole('button', { name: 'Try on glasses' }).click();
  await page.getByRole('radio', { name: 'Four', exact: true }).check();
  await keepAndCheck(page, 'face-shape-detector');

  const { tools } = await (await request.get('/api/registry')).json();
  for (const { id, category } of tools) {
    if (category === 'body' || id === 'face-shape-detector') continue;
    await page.goto(`/ai-tools/${id}`);
    await page.getByRole('button', { name: 'Use again, free' }).click();
    await keepAndCheck(page, id);
  }

  await page.goto(PLAIN);
  await page.getByRole('radio', { name: 'Womenswear' }).check();
  await typeGirths(page, '92,5 cm', '70 cm', '98 cm');
  await keepAndCheck(page, 'body-shape-detector');
  await page.goto(AI);
  await page.getByRole('radio', { name: 'Womenswear' }).check();
  await page
    .getByRole('textbox', { name: /^Height/ })
    .first()
    .fill('170 cm');
  await choosePhoto(page, 'full-body.jpg');
  await keepAndCheck(page, 'body-shape-detector-ai');

  await page.goto('/profile');
  await expect(page.locator('li[data-standing]')).toHaveCount(tools.length);
  await expectFitsInEveryLanguage(page, 'the profile');
});
