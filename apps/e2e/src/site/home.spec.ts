import { expect, test, type Page } from '@playwright/test';
import { expectAccessible } from '../support/accessibility';
import { servedTools } from '../support/registry';
import { openHydrated } from './page-checks';

const SCRIPT_BUDGET_BYTES = 175_000;
const PREFETCHED = ['age-detector', 'body-shape-detector', 'face-shape-detector'];

/** Keeps the browser from being idle until the returned function is called. */
async function holdIdle(page: Page) {
  await page.addInitScript(() => {
    const waiting: (() => unknown)[] = [];
    Object.assign(window, {
      requestIdleCallback: (work: () => unknown) => waiting.push(work),
      goIdle: () => Promise.all(waiting.splice(0).map((work) => work())),
    });
  });
  return () => page.evaluate('goIdle()');
}

function watchRequests(page: Page): URL[] {
  const urls: URL[] = [];
  page.on('request', (request) => urls.push(new URL(request.url())));
  return urls;
}

async function openHome(page: Page) {
  await openHydrated(page, '/');
  await expect(page.getByRole('note')).toContainText(/\.$/);
  await expect(page.locator('[data-skeleton]')).toHaveCount(0);
}

const toolsIn = (urls: URL[]) =>
  [...new Set(urls.flatMap(({ pathname }) => /^\/remotes\/(.+?)\//.exec(pathname)?.[1] ?? []))].sort();

test('the home page is light until idle, then fetches three tools’ code and no model', async ({
  page,
  request,
  baseURL,
}) => {
  const goIdle = await holdIdle(page);
  const urls = watchRequests(page);
  await openHome(page);

  const bytes = await page.evaluate(() =>
    (performance.getEntriesByType('resource') as PerformanceResourceTiming[])
      .filter(({ name }) => name.endsWith('.js'))
      .reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0),
  );
  console.log(`Home page JavaScript before idle: ${bytes} bytes`);
  expect(bytes).toBeGreaterThan(0);
  expect(bytes).toBeLessThanOrEqual(SCRIPT_BUDGET_BYTES);
  expect(toolsIn(urls)).toEqual([]);
  // One request each shows that the queries took up the hints.
  for (const path of ['/api/tips/random', '/api/reviews/']) {
    await expect(page.locator(`link[rel=preload][href="${path}"]`)).toHaveCount(1);
    expect(urls.filter(({ pathname }) => pathname === path)).toHaveLength(1);
  }
  await expect(page.locator('link[rel=prefetch][as=image]')).toHaveCount(1);

  await goIdle();
  const served = (await servedTools(request)).map(({ id }) => id);
  expect(toolsIn(urls)).toEqual(PREFETCHED.filter((id) => served.includes(id)));
  expect(urls.filter(({ origin, pathname }) => origin !== baseURL || pathname.startsWith('/vision/'))).toEqual([]);
  expect(await page.context().cookies()).toEqual([]);
});

test('under Save-Data no tool is fetched ahead, and a broken image says so', async ({ page }) => {
  const goIdle = await holdIdle(page);
  await page.addInitScript(() => Object.defineProperty(navigator, 'connection', { value: { saveData: true } }));
  await page.route(/\/assets\/face-shape\..*\.svg$/, (route) => route.abort());
  const urls = watchRequests(page);
  await openHome(page);
  await goIdle();
  expect(toolsIn(urls)).toEqual([]);
  await expect(page.getByText('Image not available')).toHaveCount(1);
});

test('the sections come in order, with measured figures, and the buttons lead to the tools', async ({
  page,
  request,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await openHome(page);
  await expect(page.locator('main').getByRole('heading', { level: 2 })).toHaveText([
    /begin/,
    'Intelligent Beauty Analysis',
    /consultation/,
    'How It Works',
    /Measured/,
    /pixels/,
    /stays with you/,
    /one photo/,
    /Guides/,
  ]);
  await expect(page.locator('main a[href^="/blog/"]')).toHaveCount(4);
  const figures = Object.fromEntries(
    (await servedTools(request)).flatMap(({ figures = [] }) => figures).map((figure) => [figure.id, figure]),
  );
  await expect(page.getByRole('listitem').filter({ hasText: 'match the label' })).toHaveText([
    new RegExp(`^${Math.round(figures.accuracy.value)}%`),
  ]);
  const [one, three] = [figures['everyday-one'], figures['everyday-one'].beside].map(({ value }) => Math.round(value));
  await expect(page.getByRole('listitem').filter({ hasText: 'two everyday photos' })).toHaveText(
    new RegExp(`^${one}%.*${three}%`),
  );
  const photo = figures['home-error-height'];
  await expect(page.getByRole('listitem').filter({ hasText: 'home photo' })).toHaveText(
    new RegExp(`^${photo.value} cm.*${photo.beside.value} cm.*${photo.count}$`),
  );

  await page.getByRole('link', { name: 'Scan Now' }).last().click();
  await expect(page.getByRole('tablist')).toBeInViewport();
  await page.getByRole('tab', { name: 'Face' }).click();
  const faceTools = (await servedTools(request)).filter(({ category }) => category === 'face');
  await expect(page.getByRole('tabpanel').getByRole('link')).toHaveText(faceTools.map(({ title }) => title.en));
  await expectAccessible(page);
});

test('the slideshow turns every three seconds, pauses, and stands still for reduced motion', async ({ page }) => {
  await page.clock.install();
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await openHome(page);
  await page.clock.pauseAt(Date.now() + 3_600_000);
  const slideshow = page.getByRole('group', { name: 'What FaceAura does' });
  const expectAfter = async (milliseconds: number, title: string) => {
    await page.clock.runFor(milliseconds);
    await expect(slideshow.getByRole('figure')).toContainText(title);
  };
  await expectAfter(7000, 'Face Shape Analysis');

  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await slideshow.getByRole('button', { name: 'Pause' }).waitFor();
  await expectAfter(2999, 'Face Shape Analysis');
  await expectAfter(1, 'Age Detection');
  await slideshow.getByRole('button', { name: 'Pause' }).click();
  await expectAfter(7000, 'Age Detection');
  await slideshow.getByRole('button', { name: 'Beauty Matching' }).click();
  await expectAfter(7000, 'Beauty Matching');
  await slideshow.getByRole('button', { name: 'Play' }).click();
  await expectAfter(3000, 'Face Shape Analysis');
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('the tools are listed, and links lead to a guide in another language', async ({ page }) => {
    await page.goto('/');
    await expect(page.locator('#tools-section').getByRole('link').first()).toBeVisible();
    await expect(page.locator('[data-skeleton]:visible')).toHaveCount(0);
    await page.getByRole('link', { name: 'Español' }).click();
    await page.getByRole('link', { name: 'Blog' }).first().click();
    await page.getByRole('link', { name: /elegir gafas/ }).click();
    await expect(page.getByRole('link', { name: 'Empieza aquí' })).toHaveAttribute(
      'href',
      '/es/blog/find-your-face-shape',
    );
  });
});
