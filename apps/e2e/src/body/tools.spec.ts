import { expect, type BrowserContext } from '@playwright/test';
import { expectAccessible } from '../support/accessibility';
import { choosePhoto, downloadReport, guestScansSpent, shownReport } from '../support/scanning';
import { test } from '../vision/relay';
import { BODY_FILE, PLAIN } from './body-pages';

test.use({ reducedMotion: 'reduce' });

/** Runs a script in the vision worker before its own. The worker is served with no CSP, which would mask a request. */
function beforeWorker(context: BrowserContext, script: string) {
  return context.route('**/vision/worker.*.js', async (route) => {
    const body = `${script};${await (await route.fetch()).text()}`;
    await route.fulfill({ body, contentType: 'text/javascript' });
  });
}

test('a first body photo downloads at most 7 MB with progress, and its guides follow pointer and keyboard', async ({
  page,
  relay,
}) => {
  await page.goto(relay.url + PLAIN);
  await page.getByRole('tab', { name: 'Photo' }).click();
  await page.getByRole('radio', { name: 'Womenswear' }).check();
  let release;
  const held = new Promise((resolve) => (release = resolve));
  relay.spoil('.task', (body, answer, response) => {
    response.writeHead(200, answer.headers).write(body.subarray(0, body.length / 2));
    void held.then(() => response.end(body.subarray(body.length / 2)));
  });
  await choosePhoto(page, 'full-body.jpg');
  await expect(page.getByText(/[1-9][\d.]* MB of [\d.]+ MB/)).toBeVisible();
  release();
  await shownReport(page);
  expect(relay.visionFiles.map(({ path }) => path).filter((path) => !BODY_FILE.test(path))).toEqual([
    expect.stringContaining('/worker.'),
  ]);
  expect(relay.visionFiles.reduce((total, { bytes }) => total + bytes, 0)).toBeLessThan(7_000_000);
  await expectAccessible(page, 'main');

  const waistToHip = async () => (await downloadReport(page)).metrics.waistToHip.value;
  const found = await waistToHip();
  const handle = page.getByRole('slider', { name: 'Waist: right end' });
  await handle.hover();
  const { x, y, width, height } = await handle.boundingBox();
  await page.mouse.down();
  await page.mouse.move(x + width / 2 + 20, y + height / 2, { steps: 3 });
  await page.mouse.up();
  await expect.poll(waistToHip).toBeGreaterThan(found);

  const dragged = await waistToHip();
  await page.getByRole('slider', { name: 'Hip: right end' }).press('PageUp');
  await expect.poll(waistToHip).toBeLessThan(dragged);
  await page.getByRole('button', { name: 'Reset: Hip: right end' }).click();
  await expect.poll(waistToHip).toBe(dragged);
  expect(await guestScansSpent(page)).toBe(1);
});

test('the AI tool gives ranges, takes a later weight and waist for free, and calls no other origin however long it runs', async ({
  page,
  context,
  baseURL,
}) => {
  // Later versions of MediaPipe post their logs from a 60-second interval. Here the worker's intervals run 200 times
  // as fast, and one of our own shows that three such minutes have passed.
  await beforeWorker(
    context,
    `{ const every = setInterval; self.setInterval = (task, ms) => every(task, ms / 200); }
     setInterval(() => fetch('/api/health?minute').catch(() => {}), 60_000)`,
  );
  const foreign: string[] = [];
  await context.route(
    ({ origin }) => origin !== new URL(baseURL).origin && origin !== 'null',
    (route) => {
      foreign.push(route.request().url());
      return route.abort();
    },
  );
  let minutes = 0;
  await context.route('**/api/health?minute', (route) => {
    minutes += 1;
    return route.abort();
  });

  await page.goto(PLAIN);
  await page.getByRole('link', { name: /with AI Body Shape/ }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('AI Body Shape');
  await page.getByRole('radio', { name: 'Womenswear' }).check();
  await page.getByRole('textbox', { name: 'Height' }).fill('5.7');
  await choosePhoto(page, 'full-body.jpg');
  await expect(page.getByRole('main').getByRole('alert')).toHaveText(/^Height.*feet and inches are unclear/);
  await page.getByRole('textbox', { name: 'Height' }).fill('5’7”');
  await page.getByRole('button', { name: 'Analyse this photo' }).click();
  await expect(await shownReport(page)).toContainText('Adding your weight would narrow them most');
  const minutesAtReport = minutes;

  const hipRange = async () => {
    const { low, high } = (await downloadReport(page)).metrics.hip;
    return high - low;
  };
  const withHeight = await hipRange();
  await page.getByRole('textbox', { name: 'Weight' }).fill('137 lb');
  await page.getByRole('button', { name: 'Update my result' }).click();
  await expect.poll(hipRange).toBeLessThan(withHeight);
  await page.getByRole('textbox', { name: 'Waist' }).fill('68,5');
  await page.getByRole('button', { name: 'Update my result' }).click();
  await expect
    .poll(async () => (await downloadReport(page)).metrics.waist)
    .toMatchObject({ value: 68.5, isTyped: true });
  expect(await guestScansSpent(page)).toBe(1);

  await expect.poll(() => minutes).toBeGreaterThan(minutesAtReport + 3);
  expect(foreign).toEqual([]);
});
