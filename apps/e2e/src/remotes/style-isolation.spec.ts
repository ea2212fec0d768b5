import { expect, test, type Page } from '@playwright/test';
import { navigateInPage, servedTools, toolContent } from '../support/registry';

const WIDTHS = [360, 1440];

/** Every computed style of every element of the shell and of the shared parts, at a phone's and a desktop's width. */
async function computedStyles(page: Page) {
  const styles: string[] = [];
  for (const width of WIDTHS) {
    await page.setViewportSize({ width, height: 900 });
    await page.evaluate(async () => {
      await document.fonts.ready;
      // Each new page takes the focus, which has styles of its own.
      (document.activeElement as HTMLElement).blur();
      for (const animation of document.getAnimations()) animation.cancel();
    });
    const atThisWidth = await page.evaluate(() =>
      [...document.querySelectorAll('header, header *, main, main :not(svg *), footer, footer *')].map((element) => {
        const style = getComputedStyle(element);
        // Tailwind registers its own variables for the whole page; they style nothing until a class uses them.
        const names = [...style].filter((name) => !name.startsWith('--'));
        return `${element.tagName}.${element.getAttribute('class')}: ${names.map((name) => style.getPropertyValue(name))}`;
      }),
    );
    styles.push(...atThisWidth);
  }
  return styles;
}

test('no tool’s stylesheet changes the shell or the shared parts', async ({ page, request }) => {
  const tools = await servedTools(request);
  const hasStyles = ({ integrity }) => Object.keys(integrity).some((file) => file.endsWith('.css'));
  const plain = tools.find((tool) => !hasStyles(tool))!;
  const styled = tools.filter(hasStyles);
  expect(styled.length).toBeGreaterThan(0);

  // Save-Data stops the idle prefetch, which would load stylesheets before the first look.
  await page.addInitScript(() => Object.defineProperty(navigator, 'connection', { value: { saveData: true } }));
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto(`/ai-tools/${plain.id}`, { waitUntil: 'networkidle' });
  await expect(toolContent(page, plain.id)).toBeVisible();
  await expect(page.locator('link[href*="/remotes/"]')).toHaveCount(0);
  const before = await computedStyles(page);

  for (const { id } of styled) {
    await navigateInPage(page, `/ai-tools/${id}`);
    await expect(toolContent(page, id)).toBeVisible();
    await expect(page.locator(`link[href*="/remotes/${id}/"]`)).toBeAttached();
    await navigateInPage(page, `/ai-tools/${plain.id}`);
    await expect(toolContent(page, plain.id)).toBeVisible();
    await expect(async () => {
      const changed = (await computedStyles(page)).filter((style, index) => style !== before[index]);
      expect(
        changed.map((style) => style.split(': ')[0]),
        `after ${id}`,
      ).toEqual([]);
    }).toPass({ timeout: 20_000 });
  }
});
