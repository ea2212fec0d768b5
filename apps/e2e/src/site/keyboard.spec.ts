import { testPhoto } from '@faceaura/test-support';
import { expect, test } from '@playwright/test';
import { expectAccessible } from '../support/accessibility';
import { accountButton, createUser, signIn } from '../support/accounts';
import { activate } from '../support/keyboard';
import { hold } from '../support/routes';
import { FACE_SHAPE, shownReport } from '../support/scanning';
import { openHydrated } from './page-checks';

test.use({ reducedMotion: 'reduce' });

test('a scan needs no pointer, and its progress and result are announced', async ({ page }) => {
  await openHydrated(page, FACE_SHAPE);
  await activate(page, page.getByRole('link', { name: 'Skip to content' }));
  await activate(page, page.getByTestId('consent'));

  const release = await hold(page.context(), '**/vision/**');
  const choosing = page.waitForEvent('filechooser');
  await activate(page, page.getByTestId('photo-input'));
  await (await choosing).setFiles(await testPhoto('portrait.jpg'));
  await expect(page.getByRole('button', { name: 'Cancel' })).toBeVisible();
  await expect(page.locator('main').getByRole('status').filter({ hasText: /\w/ }).first()).toBeAttached();
  await expectAccessible(page, 'main');
  release();

  const report = await shownReport(page);
  await expect(report.locator('[aria-live]').getByRole('heading', { level: 1 })).toBeFocused();
  await expectAccessible(page);
});

test('deleting an account needs no pointer, and its dialogs show a name with markup as text', async ({ page }) => {
  const fullName = '<u id="planted">Asha</u> Rao';
  await signIn(page, await createUser({ fullName }));
  await openHydrated(page, '/pricing');
  await activate(page, accountButton(page));
  await expect(page.getByRole('menu')).toContainText(fullName);
  await expectAccessible(page, '[role=menu]');
  await page.getByRole('menuitem', { name: 'Settings' }).press('Enter');
  for (const button of ['Delete Account', 'Yes, Continue', 'Delete Forever']) {
    await page.getByRole('button', { name: button }).waitFor();
    await expectAccessible(page, '[role=dialog]');
    await expect(page.locator('#planted')).toHaveCount(0);
    await activate(page, page.getByRole('button', { name: button }));
  }
  await expect(page.getByRole('link', { name: 'Sign Up Free' })).toBeVisible();
});
