import { distance, mean, type PhotoPoint } from '@faceaura/measure';
import { fakeCameraArgs, testVideo } from '@faceaura/test-support';
import type { Page } from '@playwright/test';
import type { Measure } from '../measure';
import { phonePhoto } from '../photos';
import { peakMegabytes } from '../processes';
import { CONSULTATION, withBrowser } from '../visitor';

const SECONDS = 8;
/** The view eases towards a face that has just been found. */
const SETTLING_MS = 3000;

/** Those of each frame that is painted in the next seconds. */
function lensCentres(page: Page): Promise<PhotoPoint[][]> {
  return page.evaluate(async (ms) => {
    const centres: PhotoPoint[][] = [];
    new PerformanceObserver((marks) => {
      for (const mark of marks.getEntriesByName('faceaura:mirror')) centres.push((mark as PerformanceMark).detail);
    }).observe({ type: 'mark' });
    await new Promise((done) => setTimeout(done, ms));
    return centres;
  }, SECONDS * 1000);
}

export const mirror: Measure = {
  id: 'mirror',
  title: 'The live mirror',
  method: `Chromium's fake camera plays a still face, with fresh grain in each frame, to the mirror on a phone-sized screen, with the consultation's first glasses and lip colour on. Frames painted in ${SECONDS} s, and the furthest that a lens centre strays from its mean place in them.`,
  run: async ({ product }) =>
    withBrowser(fakeCameraArgs(await testVideo('still')), async (browser) => {
      const page = await browser.newPage({
        viewport: { width: 412, height: 823 },
        deviceScaleFactor: 2,
        locale: 'en-US',
      });
      await page.goto(product + CONSULTATION);
      const photo = await phonePhoto(12);
      let frames: PhotoPoint[][] = [];
      const peak = await peakMegabytes(browser, async () => {
        await page.getByTestId('consent').click();
        await page.getByTestId('photo-input').setInputFiles(photo);
        await page.getByTestId('consultation').waitFor({ timeout: 90_000 });
        await page.locator('[data-topic=glasses]').getByTestId('try-it').first().click();
        await page.getByRole('tab', { name: 'Lips' }).click();
        await page.getByRole('radiogroup', { name: 'Lips' }).getByRole('radio').nth(1).check();
        await page.getByTestId('mirror-live').click();
        await page.waitForFunction(() => performance.getEntriesByName('faceaura:mirror').length > 0);
        await page.waitForTimeout(SETTLING_MS);
        frames = await lensCentres(page);
      });

      const [right, left] = [0, 1].map((side) => ({
        x: mean(frames.map((frame) => frame[side].x)),
        y: mean(frames.map((frame) => frame[side].y)),
      }));
      const stray = Math.max(...frames.flatMap((frame) => [distance(frame[0], right), distance(frame[1], left)]));
      return [
        { label: 'Frames painted', value: frames.length / SECONDS, unit: '/s', atLeast: 15 },
        {
          label: 'Lens centres’ furthest move, in pupil distances',
          value: (100 * stray) / distance(right, left),
          unit: '%',
          atMost: 1,
        },
        {
          label: 'Peak memory, from choosing a 12-megapixel photo to the last frame',
          value: peak,
          unit: 'MB',
          atMost: 400,
        },
      ];
    }),
};
