import { expect, type Page } from '@playwright/test';
import { readdirSync, statSync } from 'node:fs';
import { distPath } from '../../../../tools/build/src/paths';
import { choosePhoto, FACE_SHAPE, guestScansSpent, scanPhoto, shownReport } from '../support/scanning';
import { asWebPage, cutShort, stalledHalfWay, test, withWrongBytes, type Relay } from './relay';

const MEGABYTE = 1_000_000;

function sizeOf(model: string) {
  const file = readdirSync(distPath('vision')).find((name) => name.startsWith(model) && name.endsWith('.bin'));
  return statSync(distPath('vision', file!)).size;
}

const downloaded = (relay: Relay) => relay.visionFiles.reduce((total, { bytes }) => total + bytes, 0);
const namesOf = (relay: Relay) => relay.visionFiles.map(({ path }) => path.split(/[/.]/)[2]).sort();

/** Waits until the smaller files and part of the mesh have arrived, and gives what the progress bar says. */
async function halfWay(page: Page) {
  const bar = page.getByRole('progressbar', { name: 'Downloading the models' });
  await expect.poll(async () => Number(await bar.getAttribute('aria-valuenow'))).toBeGreaterThan(0.6 * MEGABYTE);
  return {
    loaded: Number(await bar.getAttribute('aria-valuenow')),
    total: Number(await bar.getAttribute('aria-valuemax')),
  };
}

test('a first face scan fetches under 1.9 MB, all from this origin, and none on the home page', async ({
  page,
  context,
  relay,
}) => {
  const origins = new Set<string>();
  context.on('request', (request) => origins.add(new URL(request.url()).origin));
  await page.goto(relay.url, { waitUntil: 'networkidle' });
  expect(relay.visionFiles).toEqual([]);

  await page.goto(relay.url + FACE_SHAPE);
  const workerScript = context.waitForEvent('response', (response) => response.url().includes('/vision/worker.'));
  await scanPhoto(page);
  expect(namesOf(relay)).toEqual(['face', 'face-detector', 'face-mesh', 'face-points', 'tfjs-simd', 'worker']);
  expect(downloaded(relay)).toBeLessThanOrEqual(1.9 * MEGABYTE);
  expect([...origins]).toEqual([relay.url]);
  // The policy also stops a library that would send its logs later, on a timer.
  expect((await workerScript).headers()['content-security-policy']).toMatch(/connect-src 'self'(;|$)/);
});

for (const [tool, model] of [
  ['age-detector', 'age-gender'],
  ['gender-detector', 'age-gender'],
  ['emotion-detector', 'expression'],
]) {
  test(`a first scan with the ${tool} fetches under 1.5 MB`, async ({ page, relay }) => {
    await page.goto(`${relay.url}/ai-tools/${tool}`);
    await expect(await scanPhoto(page)).toHaveAttribute('data-tool', tool);
    expect(namesOf(relay)).toEqual([model, 'face', 'face-detector', 'face-points', 'tfjs-simd', 'worker'].sort());
    expect(downloaded(relay)).toBeLessThanOrEqual(1.5 * MEGABYTE);
  });
}

test('a file that arrives as a web page, cut short or altered can be retried, and costs nothing', async ({
  page,
  relay,
}) => {
  const faults = [
    ['/worker.', asWebPage],
    // The engine's script and all of its models.
    ['/vision/face', asWebPage],
    ['/face-mesh.', cutShort],
    ['/face-mesh.', withWrongBytes(sizeOf('face-mesh'))],
    ['/face-mesh.', asWebPage],
  ] as const;
  for (const [step, [part, tamper]] of faults.entries()) {
    relay.spoil(part, tamper);
    relay.visionFiles.length = 0;
    if (step === 0) await page.goto(relay.url + FACE_SHAPE).then(() => choosePhoto(page));
    else await page.getByTestId('try-again').click();
    await expect.poll(() => relay.visionFiles.some(({ path }) => path.includes(part))).toBe(true);
    await expect(page.getByTestId('scan-fault')).toHaveAttribute('data-reason', 'download-failed');
  }
  expect(await guestScansSpent(page)).toBe(0);

  // Each bad answer asked to be cached for a year.
  relay.spoil();
  await page.getByTestId('try-again').click();
  await shownReport(page);
  expect(await guestScansSpent(page)).toBe(1);
});

test('progress counts compressed bytes, and Cancel works while the worker is busy', async ({ page, relay }) => {
  relay.spoil('/face-mesh.', stalledHalfWay);
  await page.goto(relay.url + FACE_SHAPE);
  await choosePhoto(page);
  const { loaded, total } = await halfWay(page);
  expect(loaded).toBeLessThan(0.8 * total);
  // A total of the bytes after decompression would be far larger.
  expect(total).toBeLessThanOrEqual(downloaded(relay));

  const [worker] = page.workers();
  const closed = worker.waitForEvent('close');
  // An endless task stands for a slow first inference.
  await worker.evaluate('void setTimeout(() => { for (;;); })');
  await page.getByRole('button', { name: 'Cancel' }).click();
  await closed;
  expect(await guestScansSpent(page)).toBe(0);

  relay.spoil();
  await scanPhoto(page);
});

test('a scan finishes although its worker is killed part-way, and an idle worker ends', async ({ page, relay }) => {
  relay.spoil('/face-mesh.', stalledHalfWay);
  await page.clock.install();
  await page.goto(relay.url + FACE_SHAPE);
  await choosePhoto(page);
  await halfWay(page);
  relay.spoil();
  await page.workers()[0].evaluate(() => void setTimeout(() => self.close()));
  await shownReport(page);
  expect(await guestScansSpent(page)).toBe(1);

  // The new worker has an encoder beside it only if it had to read the file again.
  expect([1, 2]).toContain(page.workers().length);
  await page.clock.fastForward('03:30');
  await expect.poll(() => page.workers().length).toBe(0);
});
