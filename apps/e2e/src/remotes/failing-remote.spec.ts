import { expect, test } from '@playwright/test';
import { navigateInPage, servedTools, toolContent } from '../support/registry';
import { hold } from '../support/routes';
import { FACE_SHAPE } from '../support/scanning';

const ID = 'face-shape-detector';
const inRelease = (file: string) => `**/remotes/${ID}/*/${file}`;

const PARTS = {
  'the registry’s manifest': '**/api/registry?*',
  'the entry': inRelease('remoteEntry.js'),
  'the code chunk': inRelease('tool.js'),
  'the stylesheet': inRelease('tool.css'),
  'the texts': inRelease('texts/en.json'),
};

test('with one remote offline, the shell and every other tool work', async ({ page, request }) => {
  await page.route(`**/remotes/${ID}/**`, (route) => route.abort());
  await page.goto(FACE_SHAPE);
  await expect(page.getByTestId('tool-error')).toContainText('Something went wrong');
  await expect(page.getByRole('banner').getByRole('link', { name: 'Pricing' })).toBeVisible();

  const others = (await servedTools(request)).filter(({ id }) => id !== ID);
  expect(others.length).toBeGreaterThanOrEqual(9);
  for (const { id } of others) {
    await navigateInPage(page, `/ai-tools/${id}`);
    await expect(toolContent(page, id)).toBeVisible();
  }
});

test('a tool that is still loading says so', async ({ page }) => {
  const release = await hold(page, inRelease('tool.js'));
  await page.goto(FACE_SHAPE, { waitUntil: 'commit' });
  await expect(page.getByText('Loading AI tool...')).toBeVisible();
  release();
  await expect(toolContent(page, ID)).toBeVisible();
});

for (const [part, pattern] of Object.entries(PARTS)) {
  test(`Try Again fetches ${part} again`, async ({ page }) => {
    await page.route(pattern, (route) => route.fulfill({ status: 503, body: 'Busy' }));
    await page.goto(FACE_SHAPE);
    await expect(page.getByTestId('tool-error')).toBeVisible();

    await page.unroute(pattern);
    await page.getByTestId('try-again').click();
    await expect(toolContent(page, ID)).toBeVisible();
    await expect(page.locator(`link[href*="/remotes/${ID}/"][integrity]`)).toBeAttached();
  });
}

for (const [file, addition] of [
  ['remoteEntry.js', ';document.title="altered"'],
  ['tool.js', ';document.title="altered"'],
  ['tool.css', 'header{display:none!important}'],
  ['texts/en.json', ' '],
]) {
  test(`an altered ${file} is never used`, async ({ page }) => {
    await page.route(inRelease(file), async (route) => {
      const response = await route.fetch();
      const body = (await response.text()) + addition;
      await route.fulfill({ contentType: response.headers()['content-type'], body });
    });
    await page.goto(FACE_SHAPE);
    await expect(page.getByTestId('tool-error')).toBeVisible();
    await expect(page).not.toHaveTitle('altered');
    await expect(page.getByRole('banner')).toBeVisible();
  });
}
