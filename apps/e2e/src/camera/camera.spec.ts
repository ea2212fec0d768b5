import { fakeCameraArgs, testVideo } from '@faceaura/test-support';
import { expect, type Page } from '@playwright/test';
import { AI } from '../body/body-pages';
import { expectAccessible } from '../support/accessibility';
import { expectDrawn, keptPhotoSize } from '../support/photo';
import {
  acceptNotice,
  downloadReport,
  expectRefusal,
  FACE_SHAPE,
  guestScansSpent,
  keptRecords,
  scanPhoto,
  shownReport,
} from '../support/scanning';
import { hide, test, trackStates } from './fake-camera';

/** Many times what a hold takes. */
const UPDATES_TO_WATCH = 50;

async function openCamera(page: Page, path = FACE_SHAPE) {
  await page.goto(path);
  await acceptNotice(page);
  await page.getByTestId('use-camera').click();
}

function expectTracks(page: Page, ...states: string[]) {
  return expect.poll(() => trackStates(page)).toEqual(states);
}

test('the camera waits for consent, and then a scan completes with no click', async ({ pageWith }) => {
  const page = await pageWith(fakeCameraArgs(await testVideo('portrait')));
  const scripts: string[] = [];
  page.on('request', (request) => request.url().includes('/assets/camera.') && scripts.push(request.url()));
  await page.goto(FACE_SHAPE);
  await page.getByTestId('use-camera').waitFor();
  expect(scripts).toEqual([]);

  await page.getByTestId('use-camera').click();
  await expect(page.getByTestId('consent')).toBeFocused();
  await expect.poll(() => scripts).toHaveLength(1);
  expect(await trackStates(page)).toEqual([]);
  await page.getByTestId('consent').click();

  const report = await shownReport(page);
  expect(await trackStates(page)).toEqual(['ended']);
  expect([await guestScansSpent(page), await keptRecords(page)]).toEqual([1, { photos: 1, results: 1 }]);
  // The kept photo is the square that was shown, and the measured face lies where the video has it: in the middle.
  expect(await keptPhotoSize(page)).toEqual({ width: 720, height: 720 });
  await expectDrawn(report);
  const { drawing, warnings } = await downloadReport(page);
  expect(Math.abs(drawing.frame.x + drawing.frame.width / 2 - 360)).toBeLessThan(20);
  expect(warnings.filter((code: string) => code !== 'hairline-estimated')).toEqual([]);
});

test('a turned head gets the instruction and no capture; every way out stops the camera', async ({ pageWith }) => {
  const page = await pageWith(fakeCameraArgs(await testVideo('head-turned')));
  await openCamera(page);
  const instruction = page.getByTestId('camera').getByRole('status');
  await expect(instruction).toHaveText('Face the camera');
  await expect(page.locator('video')).toHaveCSS('scale', '-1 1');
  await expect(page.getByRole('button', { name: 'Switch camera' })).toBeHidden();
  await expect.poll(() => page.evaluate(() => window.guidanceUpdates)).toBeGreaterThan(UPDATES_TO_WATCH);
  await expect(instruction).toHaveText('Face the camera');
  await expect(page.getByTestId('live-outline')).toBeVisible();
  expect(await trackStates(page)).toEqual(['live']);
  expect(await page.evaluate(() => performance.getEntriesByName('faceaura:guidance').length)).toBe(1);
  await expectAccessible(page, '[data-testid=camera]');

  await hide(page);
  await expectTracks(page, 'ended');
  await page.getByRole('button', { name: 'Turn it on' }).click();
  await expect(instruction).toHaveText('Face the camera');

  await page.getByRole('button', { name: 'Take it now' }).click();
  await expectRefusal(page, 'head-turned');
  await expectTracks(page, 'ended', 'ended');
  expect([await guestScansSpent(page), await keptRecords(page)]).toEqual([0, { photos: 0, results: 0 }]);

  await page.getByTestId('use-camera').click();
  await expectTracks(page, 'ended', 'ended', 'live');
  await page.keyboard.press('Escape');
  await expectTracks(page, 'ended', 'ended', 'ended');

  await page.getByTestId('use-camera').click();
  await expectTracks(page, 'ended', 'ended', 'ended', 'live');
  await page.getByRole('navigation', { name: 'Breadcrumb' }).getByRole('link', { name: 'AI Tools' }).click();
  await expectTracks(page, 'ended', 'ended', 'ended', 'ended');
});

test('a missing or denied camera says why, and a file still works', async ({ pageWith }) => {
  const without = await pageWith(['--use-fake-device-for-media-stream=device-count=0']);
  await openCamera(without);
  await expect(without.getByTestId('camera-problem')).toContainText('We found no camera');
  await without.close();

  const page = await pageWith(['--use-fake-device-for-media-stream', '--use-fake-ui-for-media-stream=deny']);
  await openCamera(page);
  await expect(page.getByTestId('camera-problem')).toContainText('The camera is not allowed');
  await page.keyboard.press('Tab');
  await expect(page.getByTestId('photo-input')).toBeFocused();
  await scanPhoto(page);
  expect(await guestScansSpent(page)).toBe(1);
});

test('with two cameras, switching lets go of the first', async ({ pageWith }) => {
  const page = await pageWith(['--use-fake-device-for-media-stream=device-count=2', '--use-fake-ui-for-media-stream']);
  await openCamera(page);
  await expect(page.getByTestId('camera')).toHaveAttribute('data-instruction', 'no-face');
  await page.getByRole('button', { name: 'Switch camera' }).click();
  await expectTracks(page, 'ended', 'live');
  expect(await page.evaluate(() => new Set(window.cameraTracks.map(({ label }) => label)).size)).toBe(2);
  await page.getByRole('button', { name: 'Close the camera' }).click();
  await expectTracks(page, 'ended', 'ended');
});

test('a body tool checks its fields first, and its timer counts down to a report', async ({ pageWith }) => {
  const page = await pageWith(fakeCameraArgs(await testVideo('full-body')));
  await page.goto(AI);
  await acceptNotice(page);
  await page.getByRole('radio', { name: 'Womenswear' }).check();
  const height = page.getByRole('textbox', { name: /^Height/ });
  await height.fill('17');
  await page.getByTestId('use-camera').click();
  await expect(height).toBeFocused();
  expect(await trackStates(page)).toEqual([]);

  await height.fill('170 cm');
  await page.getByTestId('use-camera').click();
  await page.getByRole('button', { name: '10 s timer' }).click();
  await expect(page.getByTestId('countdown')).toHaveText(/^[1-9]$/);
  await shownReport(page);
  expect([await trackStates(page), await guestScansSpent(page)]).toEqual([['ended'], 1]);
});
