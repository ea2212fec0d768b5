import { expect, test } from '@playwright/test';
import { expectAccessible } from '../support/accessibility';
import { servedTools } from '../support/registry';
import { shownToast } from '../support/toasts';
import { openHydrated, structuredData } from './page-checks';

test.use({ reducedMotion: 'reduce' });

test('on a desktop the header shrinks, the menu lists the tools, and a new page starts at its top', async ({
  page,
  request,
}) => {
  const inMenu = (await servedTools(request)).filter((tool) => tool.inMenu);
  await openHydrated(page, '/about');
  const header = page.getByRole('banner');
  await expect(header).toHaveCSS('height', '80px');
  await page.evaluate(() => scrollTo(0, 21));
  await expect(header).toHaveCSS('height', '64px');
  expect(await page.locator('main').evaluate((main: HTMLElement) => main.offsetTop)).toBe(80);

  await page.evaluate(() => scrollTo(0, 600));
  await header.getByRole('button', { name: 'Tools' }).press('Enter');
  const links = header.locator('a[href^="/ai-tools/"]');
  await expect(links).toHaveText(inMenu.map(({ title, description }) => title.en + description.en));
  await expectAccessible(page, 'header');
  for (const key of ['Tab', 'Shift+Tab', 'Tab']) await page.keyboard.press(key);
  await expect(header.getByRole('link', { name: 'One photo, one consultation' })).toBeFocused();
  await links.first().click();

  const name = inMenu[0].title.en;
  await expect(page.getByRole('navigation', { name: 'Breadcrumb' }).getByRole('listitem')).toHaveText([
    'Home',
    'AI Tools',
    name,
  ]);
  await expect(links).toHaveCount(0);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(0);
  await expect(page).toHaveTitle(new RegExp(`^${name}`));
  expect((await structuredData(page))[0]).toMatchObject({ name });

  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('body header, body footer').filter({ hasText: 'FaceAura', visible: true })).toHaveCount(0);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 740 } });

  test('an unknown page offers ways on, the drawer leads to pricing, and Upgrade shows one toast', async ({
    page,
    request,
  }) => {
    await page.clock.install();
    await openHydrated(page, '/nowhere');
    const inMenu = (await servedTools(request)).filter((tool) => tool.inMenu);
    await expect(page.locator('main').getByRole('link')).toHaveText([
      'Back to Home',
      ...inMenu.map(({ title }) => title.en),
    ]);

    const opener = page.getByRole('button', { name: 'Open menu' });
    const drawer = page.getByRole('dialog', { name: 'Menu' });
    await opener.click();
    await drawer.getByRole('button', { name: 'Language: English' }).click();
    await expect(drawer.getByRole('link', { name: 'Español' })).toBeVisible();
    await expectAccessible(page, '[role=dialog]');
    await drawer.getByRole('button', { name: 'Close' }).click();
    await expect(opener).toBeFocused();
    await opener.click();
    await drawer.getByRole('link', { name: 'Pricing' }).click();
    await expect(drawer).toBeHidden();

    const toasts = shownToast(page);
    const upgrade = page.getByRole('button', { name: 'Upgrade' });
    await upgrade.click();
    await toasts.waitFor();
    await page.clock.pauseAt(Date.now() + 3_600_000);
    const showToast = async () => {
      await upgrade.press('Enter');
      await expect(toasts).toHaveText([/^Upgrade Coming Soon!/]);
    };
    await page.mouse.move(0, 0);
    await showToast();
    await showToast();
    await page.clock.runFor(4999);
    await expect(toasts).toHaveCount(1);
    await page.clock.runFor(1);
    await expect(toasts).toHaveCount(0);

    await showToast();
    await page.keyboard.press('F8');
    await expect(page.locator('ol:focus')).toContainText('Upgrade Coming Soon!');
    await page.clock.resume();
    await expectAccessible(page, '[role=region]');
    const { x, y } = (await toasts.boundingBox())!;
    await page.mouse.move(x + 10, y + 10);
    await page.mouse.down();
    await page.mouse.move(x + 80, y + 10, { steps: 5 });
    await page.mouse.up();
    await expect(toasts).toHaveCount(0);
  });
});

test('Back and Forward return to where each page was left, and a link to its top', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  const position = () => page.evaluate(() => scrollY);
  const leave = async (from: number, path: string) => {
    await page.evaluate((top) => (scrollTo(0, top), new Promise(requestAnimationFrame)), from);
    await page.locator(`footer a[href="${path}"]`).first().dispatchEvent('click');
    await expect(page).toHaveURL(path);
    await expect.poll(position).toBe(0);
  };
  const expectToStayAt = async (top: number) => {
    // The header shrinks by fractions of a pixel, and the browser's scroll anchoring may round one off.
    const gap = async () => Math.abs((await position()) - top);
    await expect.poll(gap).toBeLessThanOrEqual(1);
    await page.waitForTimeout(300);
    expect(await gap()).toBeLessThanOrEqual(1);
  };
  await openHydrated(page, '/');
  // What arrives late above the visitor's place moves it.
  await page.getByRole('tabpanel').waitFor();
  await expect(page.getByRole('note')).toContainText(/\.$/);
  await page.waitForLoadState('networkidle');
  await leave(5000, '/pricing');
  await page.getByRole('button', { name: 'Upgrade' }).waitFor();
  await leave(400, '/');
  await page.goBack();
  await expectToStayAt(400);
  await page.goBack();
  await expectToStayAt(5000);
  await page.goForward();
  await expectToStayAt(400);
});

test('a page whose code fails to load offers Try Again, which fetches it again', async ({ page }) => {
  await openHydrated(page, '/about');
  await page.route(/\/assets\/.*\.js$/, (route) => route.abort());
  await page.getByRole('banner').getByRole('link', { name: 'Blog' }).click();
  await expect(page.getByRole('alert')).toContainText('Something went wrong');
  await page.unrouteAll();
  await page.getByRole('button', { name: 'Try Again' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Style Guides');
});
