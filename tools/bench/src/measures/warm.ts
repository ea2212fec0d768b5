import type { Page } from '@playwright/test';
import type { Moments } from '../../page/protocol';
import { medianOf, takeTurns, type Measure } from '../measure';
import { phonePhoto, photoSeries } from '../photos';
import { arrive, CONSULTATION, FACE_SHAPE, latestScan, quietScan, rest, withBrowser } from '../visitor';

const WARM_UP_ROUNDS = 2;
const ROUNDS = 11;

/** Times the click on another tool for the photo whose report is open. */
async function secondTool(page: Page): Promise<Moments> {
  await rest();
  await page.locator('main a[href$="/eye-shape-detector"]').first().dispatchEvent('click');
  return latestScan(page);
}

export const warm: Measure = {
  id: 'warm',
  title: 'A scan with the models loaded',
  method: `From choosing a 12-megapixel JPEG. Medians of ${ROUNDS} turns, after ${WARM_UP_ROUNDS} to warm up.`,
  run: ({ product, peers }) =>
    withBrowser([], async (browser) => {
      const [forTool, forConsultation] = [photoSeries(12), photoSeries(12)];
      const five = (): Promise<string[]> => Promise.all(Array.from({ length: 5 }, forConsultation));
      const photo = await phonePhoto(12);
      const tool = await arrive(browser, product + FACE_SHAPE);
      const consultation = await arrive(browser, product + CONSULTATION);
      const human = await arrive(browser, `${peers}/human`);
      const faceApi = await arrive(browser, `${peers}/face-api`);
      const samples = await takeTurns(WARM_UP_ROUNDS + ROUNDS, {
        tool: async () => [await quietScan(tool, await forTool()), await secondTool(tool)],
        human: async () => [await quietScan(human, photo)],
        consultation: async () => [
          await quietScan(consultation, await forConsultation()),
          await quietScan(consultation, ...(await five())),
        ],
        faceApi: async () => [await quietScan(faceApi, photo)],
      });
      const time = (name: keyof typeof samples, step = 0): number =>
        medianOf(samples[name].slice(WARM_UP_ROUNDS), (steps) => steps[step].answered - steps[step].started);

      const [report, second, consulted, ofFive] = [
        time('tool'),
        time('tool', 1),
        time('consultation'),
        time('consultation', 1),
      ];
      return [
        { label: 'FaceAura, to a face-shape report stored and painted', value: report, unit: 'ms' },
        { label: 'Human, to landmarks', value: time('human'), unit: 'ms' },
        { label: 'face-api, to landmarks', value: time('faceApi'), unit: 'ms' },
        { label: 'The report over Human', value: report / time('human'), unit: '×', atMost: 1 },
        { label: 'The report over face-api', value: report / time('faceApi'), unit: '×', atMost: 0.5 },
        { label: 'A second tool on the same photo, from the click to its report', value: second, unit: 'ms' },
        { label: 'The second tool over the first', value: second / report, unit: '×', atMost: 0.2 },
        { label: 'The consultation, painted', value: consulted, unit: 'ms' },
        { label: 'The consultation over the report', value: consulted / report, unit: '×', atMost: 1.5 },
        { label: 'A consultation from five photos over one from one', value: ofFive / consulted, unit: '×', atMost: 4 },
      ];
    }),
};
