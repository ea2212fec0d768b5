import { startServer, testPhoto, type TestPhoto } from '@faceaura/test-support';
import { expect, test, type Page } from '@playwright/test';
import { readFile } from 'node:fs/promises';
import { PLAIN, typeGirths } from '../body/body-pages';
import { expectAccessible } from '../support/accessibility';
import { controlOf, strangersRelease } from '../support/releases';
import { choosePhoto, downloadReport, giveAnotherScan, guestScansSpent, removePhoto } from '../support/scanning';

const SCREEN = 844;

test.use({ reducedMotion: 'reduce', viewport: { width: 390, height: SCREEN } });

const tap = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true }).first().click();
const finished = (page: Page) => page.getByTestId('consultation').waitFor({ timeout: 90_000 });
const topicsOn = async (page: Page) => [
  ...new Set(await page.getByTestId('advice').evaluateAll((all) => all.map(({ dataset }) => dataset.topic))),
];

test('one photo gives advice first, survives a failed tool, and follows the visitor’s answers', async ({ page }) => {
  test.slow();
  const topics = () => topicsOn(page);
  const cuts = page.locator('[data-testid=advice][data-topic=hair]').getByRole('heading');

  await test.step('three taps lead to advice on the first screen', async () => {
    await page.route(/\/remotes\/eye-shape-detector\//, (route) => route.abort());
    await page.goto('/');
    const chooser = page.waitForEvent('filechooser');
    await page
      .getByRole('main')
      .getByRole('link', { name: /^One photo, one consultation/ })
      .click();
    await page.getByTestId('consent').click();
    await page.getByText('Choose a photo', { exact: true }).click();
    await (await chooser).setFiles(await testPhoto('portrait.jpg'));
    await finished(page);
    await expect(page.getByTestId('advice').first()).toBeInViewport();
  });

  await test.step('the failed tool joins on Try Again, and the whole is short', async () => {
    await expect(page.getByTestId('tool-error')).toHaveAttribute('data-tool', 'eye-shape-detector');
    await page.unrouteAll();
    await page.getByTestId('try-again').click();
    await expect(page.getByRole('link', { name: /^Eye Shape Detector ./ })).toBeVisible();
    expect(await topics()).toEqual(['hair', 'glasses', 'brows', 'colour']);
    expect((await page.getByTestId('consultation').innerText()).split(/\s+/).length).toBeLessThanOrEqual(700);
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeLessThanOrEqual(8 * SCREEN);
  });

  await test.step('its card lists short and long cuts together as hair', async () => {
    await tap(page, 'Make a card');
    await expect(page.getByRole('group', { name: 'Hair', exact: true }).getByRole('checkbox')).toHaveCount(3);
    await page.keyboard.press('Escape');
    await expect(page.getByRole('dialog')).toBeHidden();
  });

  await test.step('each tool’s own result is a tap away, with its advice within a screen and a half', async () => {
    for (const tool of ['Face Shape', 'Eye Shape', 'Lip Shape', 'Face Symmetry', 'Golden Ratio']) {
      await page
        .getByTestId('consultation')
        .getByRole('link', { name: new RegExp(`^${tool}`) })
        .click();
      const first = page.getByTestId('report').getByTestId('advice').first();
      const top = await first.evaluate((piece) => piece.getBoundingClientRect().top + scrollY);
      expect.soft(top, tool).toBeLessThan(1.5 * SCREEN);
      await page.goBack();
    }
  });

  await test.step('a tool that runs on request waits for it', async () => {
    await tap(page, /^Age Detector Run, free/);
    await expect(page.getByRole('link', { name: /^Age Detector ./ })).toBeVisible({ timeout: 30_000 });
    await expect(page.getByRole('button', { name: /^Gender Detector Run, free/ })).toBeVisible();
  });

  await test.step('one tap fits the cuts to the hair, and answers reach the tool', async () => {
    await expect(cuts.filter({ hasText: /for .*straight/ })).toHaveCount(2);
    await tap(page, 'Coily');
    await expect(cuts.filter({ hasText: / for / })).toHaveCount(0);
    await tap(page, 'A cut');
    await tap(page, 'A beard');
    await expect.poll(topics).toEqual(['hair', 'beard']);
    await expectAccessible(page);
    await page.reload();
    await expect(page.getByRole('button', { name: 'Change my answers' })).toBeVisible();
    await page.getByRole('link', { name: 'See all: Hair' }).click();
    expect((await downloadReport(page)).questions).toContainEqual(expect.objectContaining({ answer: 'coily' }));
    expect(await guestScansSpent(page)).toBe(1);
  });

  await test.step('My profile changes, exports and erases the answers', async () => {
    await page.goto('/profile');
    await tap(page, 'Straight');
    await tap(page, 'A beard');
    const [saved] = await Promise.all([page.waitForEvent('download'), tap(page, 'Export')]);
    const { preferences } = JSON.parse(await readFile(await saved.path(), 'utf8'));
    expect(preferences).toMatchObject({ wants: ['cut'], answers: { texture: 'straight' } });
    await tap(page, 'Delete all');
    await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
    await expect(page.getByRole('button', { name: 'Export' })).toBeHidden();
    await page.goto('/consultation');
    await expect(cuts.filter({ hasText: /for .*straight/ })).toHaveCount(2);
    expect(await topics()).toContain('glasses');
  });

  await test.step('a body result adds clothes, and still does once only the profile holds it', async () => {
    await giveAnotherScan(page);
    await page.goto(PLAIN);
    await page.getByRole('radio', { name: /^Women/ }).check();
    await typeGirths(page, '92 cm', '70 cm', '98 cm');
    await tap(page, 'Keep in my profile');
    await page.getByRole('button', { name: 'Kept · See profile' }).first().waitFor();
    await page.goto('/consultation');
    await expect.poll(topics).toContain('clothes');
    await removePhoto(page);
    await giveAnotherScan(page);
    await page.reload();
    await choosePhoto(page);
    await finished(page);
    await expect.poll(topics).toContain('clothes');
  });
});

test('a tool published later joins, and two faces with opposite answers make the same requests', async ({
  browser,
}) => {
  test.slow();
  const server = await startServer();
  const control = await controlOf(server, 'jaw-shape-detector');
  await control('releases', strangersRelease());
  await control('promote', { version: '1.0.0' });

  async function visit(photo: TestPhoto, answers: string[]) {
    const context = await browser.newContext();
    const requests = new Set<string>();
    const runs: string[] = [];
    context.on('request', (request) => {
      // Load times and page speed differ from visit to visit.
      const body = (request.postData() ?? '').replace(/"milliseconds":\d+/, '');
      // Which tools have loaded when the scan ends is a matter of timing too, so each run counts on its own.
      if (request.url().endsWith('/runs')) runs.push(...JSON.parse(body).runs.map(({ tool }) => tool));
      else if (!request.url().startsWith('blob:') && !body.includes('"vitals"'))
        requests.add(`${request.url()} ${body}`);
    });
    await context.addInitScript(() => localStorage.setItem('faceaura_bucket', '{"version":1,"bucket":7}'));
    const page = await context.newPage();
    await page.goto(`${server.url}/consultation`);
    await choosePhoto(page, photo);
    await finished(page);
    for (const answer of answers) await tap(page, answer);
    await expect(page.getByRole('link', { name: /^Jaw Shape Detector ./ })).toBeVisible();
    await page.getByRole('contentinfo').scrollIntoViewIfNeeded();
    // A tab that is hidden sends what it has noted.
    await page.evaluate(() => {
      Object.defineProperty(document, 'hidden', { value: true });
      document.dispatchEvent(new Event('visibilitychange'));
    });
    return {
      context,
      requests,
      runs,
      topics: await topicsOn(page),
      portrait: await page.locator('article header').innerText(),
    };
  }

  try {
    const one = await visit('portrait.jpg', ['Coily', 'A cut', 'A beard', 'Turban or wrap']);
    // The lip tools refuse this open mouth.
    const other = await visit('portrait-3.jpg', ['Makeup', 'A full look', 'Clothes', 'Womenswear']);
    expect(one.portrait).not.toBe(other.portrait);
    expect(one.topics.filter((topic) => other.topics.includes(topic))).toEqual([]);
    const onlyIn = (a: Set<string>, b: Set<string>) => [...a].filter((request) => !b.has(request));
    await expect
      .poll(() => [onlyIn(one.requests, other.requests), onlyIn(other.requests, one.requests)])
      .toEqual([[], []]);
    expect(one.runs).toContain('jaw-shape-detector');
    expect(one.runs.toSorted()).toEqual(other.runs.toSorted());
    await Promise.all([one, other].map(({ context }) => context.close()));
  } finally {
    await server.stop();
  }
});
