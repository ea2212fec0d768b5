import { expect, test, type Page } from '@playwright/test';
import { expectAccessible } from '../support/accessibility';
import { choosePhoto, downloadReport, guestScansSpent, scanPhoto } from '../support/scanning';

test.use({ reducedMotion: 'reduce', viewport: { width: 390, height: 844 } });

/** The warm cloth is on the left in the first round, and changes sides in each. */
async function pickWarm(page: Page) {
  const cloths = page
    .locator('section', { has: page.getByText(/^Drape \d of 6$/) })
    .last()
    .getByRole('button');
  for (let round = 0; round < 6; round++) await cloths.nth(round % 2).click();
  await expect(page.getByText('Your undertone is warm.')).toBeVisible();
}

test('draping finds the season, a tap reads what prepare stored, and the palette goes shopping', async ({ page }) => {
  await page.goto('/ai-tools/color-analysis');
  const report = await scanPhoto(page);
  await expect(report).toHaveAttribute('data-verdict', /^(light|medium|deep)$/);
  await expect(page.getByText('Drape 1 of 6')).toBeVisible();
  await expectAccessible(page);
  await pickWarm(page);
  await expect(report).toHaveAttribute('data-verdict', /spring|autumn/);

  // The corner lies outside the Scan's patch, so only the tool's own step has seen it.
  await page.reload();
  await page.getByRole('button', { name: 'Hair', exact: true }).click();
  await page.getByRole('button', { name: /^Your photo\. Move the ring/ }).click({ position: { x: 2, y: 340 } });
  await expect(page.getByRole('button', { name: 'Undo my tap' })).toBeEnabled();
  expect((await downloadReport(page)).traits.undertone).toBe('warm');

  await page.getByRole('button', { name: /card/i }).first().click();
  await expect(page.getByRole('img', { name: /^Your card\. My colours.*Ivory.*Gold/ })).toBeVisible();
  expect(await guestScansSpent(page)).toBe(1);
});

test('in the consultation, draping hands the palette to the other tools', async ({ page }) => {
  await page.goto('/consultation');
  await choosePhoto(page);
  await page.getByTestId('consultation').waitFor({ timeout: 90_000 });
  await pickWarm(page);
  const optionsOf = (tool: string) =>
    page.evaluate(async (id) => {
      const { name } = (await indexedDB.databases()).find((each) => each.name?.startsWith('faceaura-day-'))!;
      const done = <T>(request: IDBRequest<T>) =>
        new Promise<T>((resolve) => (request.onsuccess = () => resolve(request.result)));
      const records = await done(
        (await done(indexedDB.open(name!))).transaction('results').objectStore('results').getAll(),
      );
      return records.find(({ result }) => result.report.tool === id).result.options;
    }, tool);
  await expect
    .poll(() => optionsOf('lip-shape-detector'))
    .toMatchObject({ undertone: 'warm', depth: expect.any(String) });
});
