import { testPhoto, type TestPhoto } from '@faceaura/test-support';
import { expect, test } from '@playwright/test';
import { expectAccessible } from '../support/accessibility';
import { acceptNotice, guestScansSpent, keptRecords } from '../support/scanning';

const files = (...photos: TestPhoto[]) => Promise.all(photos.map((photo) => testPhoto(photo)));

test.use({ contextOptions: { reducedMotion: 'reduce' } });

test('several photos are one scan; a refused one is left out, and others come and go free', async ({ page }) => {
  const strip = page.getByTestId('photos');
  await page.goto('/consultation');
  await acceptNotice(page);
  await page.getByTestId('photo-input').setInputFiles(await files('no-face.jpg', 'portrait.jpg', 'smiling.jpg'));
  await expect(strip.getByRole('status')).toContainText('of 2', { timeout: 90_000 });
  await expect(strip.getByTestId('left-out')).toHaveAttribute('data-reason', 'no-face');
  await expectAccessible(page, '[data-testid=photos]');

  await page.getByTestId('consultation').waitFor();
  await strip.getByTestId('add-photo').setInputFiles(await files('mirrored.jpg'));
  await expect(strip.getByRole('status')).toContainText('of 3', { timeout: 30_000 });
  await expect(strip.getByRole('button', { name: 'Add a photo, free' })).toHaveAttribute('aria-busy', 'false');

  await page.reload();
  await expect(strip.getByRole('status')).toContainText('of 3');
  await page.getByTestId('consultation').waitFor();
  await strip.getByRole('button', { name: 'Drop photo 2' }).click();
  await expect(strip.getByRole('status')).toContainText('of 2');
  expect([await guestScansSpent(page), (await keptRecords(page)).photos]).toEqual([1, 1]);

  await strip.getByRole('button', { name: 'Drop photo 1' }).click();
  await expect(strip.getByRole('button', { name: /^Drop photo/ })).toHaveCount(0);
  await expect(page.getByTestId('consultation').getByRole('link', { name: /^Lip Shape Detector ./ })).toBeVisible();
  expect(await guestScansSpent(page)).toBe(1);
});
