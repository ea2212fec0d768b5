import { newEmail, testPhoto } from '@faceaura/test-support';
import { expect, test, type Locator, type Page } from '@playwright/test';
import { expectAccessible } from '../support/accessibility';
import { accountButton, latestMail } from '../support/accounts';
import { FACE_SHAPE, shownReport } from '../support/scanning';
import { openHydrated } from './page-checks';

const MOST_TAB_STOPS = 60;

async function tabTo(page: Page, target: Locator) {
  await target.waitFor({ state: 'attached' });
  for (let stops = 0; stops < MOST_TAB_STOPS; stops++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press('Tab');
  }
  throw new Error(`Tab never reached ${target}`);
}

async function activate(page: Page, target: Locator) {
  await tabTo(page, target);
  await page.keyboard.press('Enter');
}

async function type(page: Page, label: string, text: string) {
  await tabTo(page, page.getByLabel(label, { exact: true }));
  await page.keyboard.type(text);
}

test.use({ reducedMotion: 'reduce' });

test('a scan needs no pointer, and its progress and result are announced', async ({ page }) => {
  await openHydrated(page, FACE_SHAPE);
  await activate(page, page.getByRole('link', { name: 'Skip to content' }));
  await activate(page, page.getByTestId('consent'));

  let release!: () => void;
  const held = new Promise<void>((done) => (release = done));
  await page.context().route('**/vision/**', (route) => held.then(() => route.continue()));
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

test('a sign-up needs no pointer, and the account’s dialogs show a name with markup as text', async ({ page }) => {
  const [name, email] = ['<u id="planted">Asha</u> Rao', newEmail()];
  await openHydrated(page, '/pricing');
  await activate(page, page.getByRole('link', { name: 'Sign Up Free' }));
  await type(page, 'Full Name', name);
  await type(page, 'Email', email);
  await type(page, 'Password', 'correct horse\n');
  await page.getByLabel('Verification code', { exact: true }).waitFor();
  await expectAccessible(page, 'main');
  await type(page, 'Verification code', `${(await latestMail(email)).code}\n`);
  await page.getByRole('heading', { name: 'Account Created Successfully!' }).waitFor();
  await expectAccessible(page, 'main');

  await activate(page, accountButton(page));
  await expect(page.getByRole('menu')).toContainText(name);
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
