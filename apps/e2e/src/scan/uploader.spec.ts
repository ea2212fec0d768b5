import { testPhoto, type TestPhoto } from '@faceaura/test-support';
import { expect, test, type Page } from '@playwright/test';
import { readFile } from 'node:fs/promises';
import { expectAccessible } from '../support/accessibility';
import { activate } from '../support/keyboard';
import { keptPhotoSize } from '../support/photo';
import {
  choosePhoto,
  downloadReport,
  expectRefusal,
  FACE_SHAPE,
  guestScansSpent,
  keptRecords,
  scanPhoto,
  shownReport,
} from '../support/scanning';
import { stalledHalfWay, test as testWithRelay } from '../vision/relay';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

/** Sends the event that the browser would, since a test can neither drag from the desktop nor fill the clipboard with a file. */
async function bring(page: Page, how: 'drop' | 'paste', photo: TestPhoto) {
  const bytes = (await readFile(await testPhoto(photo))).toString('base64');
  await page.evaluate(
    ([type, encoded]) => {
      const data = new DataTransfer();
      data.items.add(new File([Uint8Array.from(atob(encoded), (letter) => letter.charCodeAt(0))], 'photo'));
      const init = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
      document.querySelector('h1')!.dispatchEvent(new (type === 'drop' ? DragEvent : ClipboardEvent)(type, init));
    },
    [how, bytes],
  );
}

test('a dropped photo waits for consent; refusals spend nothing; a pasted group asks which face', async ({ page }) => {
  const models: string[] = [];
  page.on('request', (request) => request.url().includes('/vision/') && models.push(request.url()));
  await page.goto(FACE_SHAPE);
  await expect(page.getByText('1 scan left today')).toBeVisible();
  await expectAccessible(page);

  await bring(page, 'drop', 'not-an-image.jpg');
  await expect(page.getByTestId('consent')).toBeFocused();
  expect(models).toEqual([]);
  await page.getByTestId('consent').click();
  await expectRefusal(page, 'not-an-image');

  await choosePhoto(page, 'head-turned.jpg');
  await expectRefusal(page, 'head-turned');
  await expect(page.getByRole('alert').filter({ hasText: 'Point your nose straight at the camera' })).toBeVisible();
  await expectAccessible(page);

  await bring(page, 'paste', 'group.jpg');
  await expect(page.getByRole('button', { name: /^Face \d of 4/ })).toHaveCount(4);
  await expectAccessible(page);
  expect([await guestScansSpent(page), await keptRecords(page)]).toEqual([0, { photos: 0, results: 0 }]);

  await page.getByRole('button', { name: 'Face 4 of 4' }).click();
  await expect((await shownReport(page)).getByText('The photo shows several people')).toBeVisible();
  const { frame } = (await downloadReport(page)).drawing;
  const { width: photoWidth } = await keptPhotoSize(page);
  expect((frame.x + frame.width / 2) / photoWidth).toBeGreaterThan(0.7);

  // The warning allows one more photo, and only one.
  await page.getByRole('link', { name: 'Retake the photo, free' }).click();
  await expect(page.getByText('Your next photo is free')).toBeVisible();
  await scanPhoto(page, 'smiling.jpg');
  await expect(page.locator('[data-warning]').first()).toBeVisible();
  await expect(page.getByRole('link', { name: 'Retake the photo, free' })).toBeHidden();
  await page.goBack();
  await expect(page.getByTestId('quota-exhausted')).toBeVisible();
  expect(await guestScansSpent(page)).toBe(1);
});

testWithRelay('progress counts bytes; Cancel and leaving the page spend nothing', async ({ page, relay }) => {
  relay.spoil('mesh', stalledHalfWay);
  await page.goto(relay.url + FACE_SHAPE);
  await choosePhoto(page);
  await expect(page.getByRole('progressbar')).toHaveAttribute('aria-valuetext', /^\d\.\d MB of \d\.\d MB$/);
  await expect(page.getByRole('status').filter({ hasText: 'Downloading the models' })).toBeAttached();
  await page.getByRole('button', { name: 'Cancel' }).click();
  await expect(page.getByText('Choose a photo', { exact: true })).toBeVisible();

  await choosePhoto(page);
  await expect(page.getByRole('progressbar')).toBeVisible();
  await page.getByRole('navigation', { name: 'Breadcrumb' }).getByRole('link', { name: 'AI Tools' }).click();
  await expect(page.getByRole('progressbar')).toBeHidden();
  relay.spoil();
  await page.goBack();
  await expect(page.getByText('1 scan left today')).toBeVisible();

  await scanPhoto(page);
  expect([await guestScansSpent(page), await keptRecords(page)]).toEqual([1, { photos: 1, results: 1 }]);
});

test('a scan by keyboard alone works with the API down and storage blocked', async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ['localStorage', 'indexedDB']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Blocked', 'SecurityError');
        },
      });
    }
  });
  await page.goto(FACE_SHAPE);
  await page.getByTestId('consent').waitFor();
  await page.route('**/api/**', (route) => route.abort());

  // Listening takes a moment to reach the browser, so it starts well before the key press.
  const chooser = page.waitForEvent('filechooser');
  await activate(page, page.getByTestId('consent'));
  await expect(page.getByTestId('photo-input')).toBeFocused();
  await page.keyboard.press('Space');
  await (await chooser).setFiles(await testPhoto('portrait.jpg'));

  const report = await shownReport(page);
  await expect(report.getByRole('heading', { level: 1, name: /your result/ })).toBeFocused();
  await expect(report.getByText('This browser could not save the result')).toBeVisible();
  await expect(report.getByRole('slider', { name: 'Hairline' })).toBeVisible();
});
