import { expect, test, type Locator, type Page } from '@playwright/test';
import { expectAccessible } from '../support/accessibility';
import { showsPicture } from '../support/photo';
import { downloadReport, FACE_SHAPE, guestScansSpent, scanPhoto } from '../support/scanning';

test.use({ reducedMotion: 'reduce' });

async function openTryOn(page: Page): Promise<Locator> {
  await page.getByRole('button', { name: 'Try on glasses' }).click();
  const tryOn = page.getByRole('region', { name: 'Try on glasses' });
  await expect(tryOn.getByRole('heading', { name: 'Try on glasses' })).toBeFocused();
  return tryOn;
}

/** The marks of the lens centres lie on the eyes, which lean by `degrees`. */
async function expectOnPupils(tryOn: Locator, degrees: number) {
  const picture = tryOn.getByRole('img', { name: /^You, wearing/ });
  await expect.poll(() => picture.evaluate(showsPicture)).toBe(true);
  const pixels = (canvas: HTMLCanvasElement) =>
    canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
  const unmarked = await picture.evaluateHandle(pixels);
  await tryOn.getByLabel('Mark the lens centres').check();
  const marked = await picture.evaluateHandle(pixels);
  const [right, left] = await marked.evaluate(({ data, width }, before) => {
    const changed = [];
    for (let at = 0; at < data.length / 4; at++) {
      if (data[4 * at] - before.data[4 * at] > 25) changed.push({ x: at % width, y: Math.floor(at / width) });
    }
    return [changed.filter(({ x }) => x < width / 2), changed.filter(({ x }) => x >= width / 2)].map((mark) => {
      const [x, y] = (['x', 'y'] as const).map((axis) =>
        Math.round(mark.reduce((sum, point) => sum + point[axis], 0) / mark.length),
      );
      return { x, y, light: before.data[4 * (y * width + x)] };
    });
  }, unmarked);
  // The photo under each mark is an iris or a pupil, and not skin or the white of the eye.
  expect(Math.max(right.light, left.light)).toBeLessThan(130);
  expect(Math.abs((Math.atan2(left.y - right.y, left.x - right.x) * 180) / Math.PI - degrees)).toBeLessThan(3);
}

test('a guest scans, closes the tab, comes back and tries on frames without another scan', async ({ context }) => {
  const chunks: string[] = [];
  context.on('request', (request) => /\/(try-on|compare)\.\w+$/.test(request.url()) && chunks.push(request.url()));
  const first = await context.newPage();
  await first.goto(FACE_SHAPE);
  await expect(first.getByText('Wear glasses? Take them off for the photo')).toBeVisible();
  await scanPhoto(first);
  await first.close();

  const page = await context.newPage();
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto(FACE_SHAPE);
  await page
    .getByTestId('quota-exhausted')
    .getByRole('link', { name: /Face Shape/ })
    .click();

  await test.step('the panel loads on request, and again after a failure', async () => {
    const button = page.getByRole('button', { name: 'Try on glasses' });
    await button.waitFor();
    expect(chunks).toEqual([]);
    await context.route('**/try-on.js', (route) => route.abort(), { times: 1 });
    await button.click();
    await expect(page.getByText('That did not load.').first()).toBeVisible();
  });
  const tryOn = await openTryOn(page);
  await expectOnPupils(tryOn, 0);

  await test.step('a typed pupil distance is refused by name, or sets the scale', async () => {
    const field = tryOn.getByLabel('Know your pupil distance');
    await field.fill('31,5');
    await field.press('Enter');
    await expect(tryOn.getByRole('alert')).toContainText('the figure for one eye');
    await field.fill('३१,५ / 32 mm');
    await field.press('Enter');
    await expect(tryOn.getByText('63.5 mm', { exact: true })).toBeVisible();
  });

  await test.step('two pairs stand side by side, and the chosen one reaches the report', async () => {
    await tryOn.getByRole('radio', { name: 'Two', exact: true }).check();
    const pictures = tryOn.getByRole('button', { name: /^You, wearing/ });
    await pictures.last().click();
    await tryOn.getByRole('radio', { name: 'Geometric frames' }).check();
    await tryOn.getByRole('radio', { name: 'Burgundy' }).check();
    await expect(pictures.last()).toHaveAccessibleName(/Geometric frames, Burgundy/);
    await expect(pictures.first()).not.toHaveAccessibleName(/Geometric/);
    await tryOn.getByRole('button', { name: 'Choose this frame' }).click();
    const chosen = page.getByRole('listitem').filter({ hasText: 'Your choice from the try-on' });
    await expect(chosen).toContainText('Geometric');
  });

  await test.step('the numbers in a pair that fits are refused by name, or set the size', async () => {
    const field = tryOn.getByLabel('Have a pair that fits?');
    await field.fill('49-21-14');
    await field.press('Enter');
    await expect(tryOn.getByRole('alert')).toContainText('The arm comes last');
    await field.fill('49-21-145');
    await field.press('Enter');
    await expect(tryOn.getByRole('button', { name: /^You, wearing/ }).last()).toContainText('49□21');
  });

  await test.step('answers narrow the advice, and clearing one brings it back', async () => {
    const group = (name: string) => page.getByRole('heading', { level: 3, name, exact: true });
    await page.getByRole('radio', { name: 'Coily' }).check();
    await page.getByRole('radio', { name: 'Longer' }).check();
    await page.getByRole('group', { name: 'Beard' }).getByRole('radio', { name: 'None' }).check();
    await expect(group('Short hair').or(group('Beard'))).toHaveCount(0);
    await expect(page.getByRole('heading', { name: /braids|twists|Locs|Cornrows/ }).first()).toBeVisible();
    await page.getByRole('button', { name: 'Clear the answer: Beard' }).click();
    await page.getByText('Other topics').click();
    await expect(group('Beard')).toBeVisible();
  });

  await expectAccessible(page, '[data-testid="report"]');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  const { metrics, recommendations } = await downloadReport(page);
  expect(metrics.pupilDistance).toMatchObject({ value: 63.5, unit: 'mm' });
  expect(recommendations[0].items[0].title).toBe('style.geometric');
  expect(recommendations[0].items[0].lines).toContainEqual({ label: 'line.marking.name', notation: '49□21 145' });
  expect(await guestScansSpent(page)).toBe(1);
});

test('a guest who wore glasses gets one free photo and no more, and frames follow its tilt', async ({ page }) => {
  const replacePhoto = async () => {
    await page.getByLabel('I am wearing glasses in this photo').check();
    await page.getByRole('button', { name: 'Replace the photo' }).click();
  };
  await page.goto(FACE_SHAPE);
  await scanPhoto(page);
  expect((await downloadReport(page)).offersRetake).toBe(false);
  await openTryOn(page);
  await replacePhoto();

  await scanPhoto(page, 'tilted.jpg');
  await expectOnPupils(await openTryOn(page), 25);
  expect(await guestScansSpent(page)).toBe(1);
  await replacePhoto();
  await expect(page.getByTestId('quota-exhausted')).toBeVisible();
});
