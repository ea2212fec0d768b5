import { fakeCameraArgs, testVideo } from '@faceaura/test-support';
import { expect, type Locator, type Page } from '@playwright/test';
import { expectAccessible } from '../support/accessibility';
import { choosePhoto, guestScansSpent, scanPhoto } from '../support/scanning';
import { hide, test, trackStates } from './fake-camera';

/** How many of a picture's pixels are a red that no bare skin has. */
function redsIn(canvas: Locator): Promise<number> {
  return canvas.evaluate((element: HTMLCanvasElement) => {
    if (element.width === 0) return -1;
    const { data } = element.getContext('2d')!.getImageData(0, 0, element.width, element.height);
    let count = 0;
    for (let at = 0; at < data.length; at += 4) count += Number(data[at] > 100 && data[at] > 2.5 * data[at + 1]);
    return count;
  });
}

const LIPS = 500;
const expectPainted = (canvas: Locator) => expect.poll(() => redsIn(canvas)).toBeGreaterThan(LIPS);
const expectTracks = (page: Page, ...states: string[]) => expect.poll(() => trackStates(page)).toEqual(states);

test('two tools’ looks are worn together, held off, compared, taught, seen live and saved, with nothing sent', async ({
  pageWith,
}) => {
  const page = await pageWith(fakeCameraArgs(await testVideo('portrait')));
  await page.setViewportSize({ width: 360, height: 700 });
  await page.goto('/consultation');
  await choosePhoto(page);
  await page.getByTestId('consultation').waitFor({ timeout: 90_000 });
  await page.locator('[data-topic=brows]').getByTestId('try-it').first().click();

  const dialog = page.getByRole('dialog', { name: 'The mirror' });
  const mirror = dialog.getByTestId('mirror');
  const picture = mirror.getByRole('img');
  await dialog.getByRole('tab', { name: 'Lips' }).click();
  await dialog.getByRole('radio', { name: /True red/ }).check();
  await expect(picture).toHaveAccessibleName(/^You, wearing: .+, .*True red$/);
  await expectPainted(picture);
  await expectAccessible(page, '[role=dialog]');

  await dialog.getByRole('button', { name: 'Hold for before' }).focus();
  await page.keyboard.down('Space');
  await expect.poll(() => redsIn(picture)).toBeLessThan(LIPS / 5);
  await page.keyboard.up('Space');
  await dialog.getByRole('slider', { name: 'Strength' }).press('Home');
  await expect.poll(() => redsIn(picture)).toBeLessThan(LIPS / 5);
  await page.keyboard.press('End');

  await dialog.getByRole('button', { name: 'Compare' }).click();
  await dialog.getByRole('radio', { name: 'None' }).check();
  const [first, second] = [0, 1].map((side) => mirror.locator('canvas').nth(side));
  await expectPainted(first);
  expect(await redsIn(second)).toBeLessThan(LIPS / 5);
  await mirror.getByRole('button', { name: /True red/ }).click();
  await dialog.getByRole('button', { name: 'Compare' }).click();

  await dialog.getByRole('tab', { name: 'Brows' }).click();
  await dialog.getByRole('button', { name: 'Steps' }).click();
  await expect(dialog).toContainText('The brow starts on this line.');
  for (let step = 0; step < 4; step++) await page.keyboard.press('Enter');
  await expect(dialog.getByRole('button', { name: 'Steps' })).toBeFocused();

  // Hiding sends the scan's waiting counts, and they have left once a later request is answered.
  await hide(page);
  await page.evaluate(async () => void (await fetch('/favicon.svg')));
  // The models are those of the scan, so the camera needs no request at all.
  const requests: string[] = [];
  page
    .context()
    .on(
      'request',
      (request) =>
        /^https?:/.test(request.url()) && requests.push(`${request.method()} ${request.url()} ${request.postData()}`),
    );
  expect(await trackStates(page)).toEqual([]);
  await dialog.getByTestId('mirror-live').click();
  await expect(mirror).toHaveAttribute('data-source', 'camera');
  await expectPainted(picture);
  await hide(page);
  await expectTracks(page, 'ended');
  await expect(mirror).toHaveAttribute('data-source', 'photo');
  await dialog.getByTestId('mirror-live').click();
  await expect(mirror).toHaveAttribute('data-source', 'camera');
  await page.keyboard.press('Escape');
  await expectTracks(page, 'ended', 'ended');
  // Every page with a tool open asks, on a timer, whether that tool may still run, and posts its log of runs when hidden.
  const routine = /^GET \S+\/api\/registry\b|\/api\/registry\/runs \{"runs":\[\]\}$/;
  expect(requests.filter((request) => !routine.test(request))).toEqual([]);

  await page.locator('[data-topic=glasses]').getByTestId('try-it').first().click();
  await expectPainted(picture);
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByRole('img', { name: /True red/ })).toHaveAttribute('src', /^blob:/);
  await expect(page.getByRole('checkbox', { name: /photo/i })).toBeChecked();
  await page.goBack();
  await expectPainted(picture);
  expect(await guestScansSpent(page)).toBe(1);
});

test('a result offers its looks, and a refused camera leaves the photo and says why', async ({ pageWith }) => {
  const page = await pageWith(['--use-fake-device-for-media-stream', '--use-fake-ui-for-media-stream=deny']);
  await page.goto('/ai-tools/lip-shape-detector');
  const report = await scanPhoto(page);
  await report.getByRole('button', { name: /^Try it: .*True red/ }).click();
  const mirror = page.getByTestId('mirror');
  await mirror.getByTestId('mirror-live').click();
  await expect(mirror.getByRole('status')).toContainText('The camera is not allowed.');
  await expectPainted(mirror.getByRole('img'));
});
