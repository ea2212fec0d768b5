import { fakeCameraArgs, testVideo } from '@faceaura/test-support';
import type { Measure } from '../measure';
import { arrive, FACE_SHAPE, withBrowser } from '../visitor';

const SECONDS = 8;

export const camera: Measure = {
  id: 'camera',
  title: 'The guided camera',
  method: `Chromium's fake camera plays a turned head to the face-shape tool. Frames judged in ${SECONDS} s, from the first instruction.`,
  run: async ({ product }) =>
    withBrowser(fakeCameraArgs(await testVideo('head-turned')), async (browser) => {
      const page = await arrive(browser, product + FACE_SHAPE);
      await page.getByTestId('use-camera').click();
      await page.getByTestId('camera').getByRole('status').getByText('Face the camera').waitFor();
      const updates = await page.evaluate(async (ms) => {
        let count = 0;
        new PerformanceObserver((marks) => (count += marks.getEntriesByName('faceaura:guidance').length)).observe({
          type: 'mark',
        });
        await new Promise((done) => setTimeout(done, ms));
        return count;
      }, SECONDS * 1000);
      return [{ label: 'Guidance updates', value: updates / SECONDS, unit: '/s', atLeast: 8 }];
    }),
};
