import { expect, test } from '@playwright/test';
import { choosePhoto, expectRefusal, guestScansSpent, scanPhoto } from '../support/scanning';

test('a covered mouth gets no expression, and a smile reads as happy', async ({ page }) => {
  await page.goto('/ai-tools/emotion-detector');
  await choosePhoto(page, 'mouth-covered.jpg');
  await expectRefusal(page, 'mouth-covered');
  expect(await guestScansSpent(page)).toBe(0);

  await choosePhoto(page, 'smiling.jpg');
  await expect(page.getByTestId('report')).toHaveAttribute('data-verdict', 'happy');
});

test('the gender tool says before and after a scan that it tells nothing of identity', async ({ page }) => {
  await page.goto('/ai-tools/gender-detector');
  await expect(page.getByText('says nothing about anyone’s gender identity')).toBeVisible();
  await expect(await scanPhoto(page)).toContainText('A photo cannot show anyone’s gender identity');
});
