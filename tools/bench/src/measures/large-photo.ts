import { medianOf, takeTurns, type Measure } from '../measure';
import { photoSeries } from '../photos';
import { arrive, FACE_SHAPE, quietScan, withBrowser } from '../visitor';

const ROUNDS = 3;

export const largePhoto: Measure = {
  id: 'large-photo',
  title: 'Ten times the pixels',
  method: `From choosing the photo to the report, with the models loaded. Medians of ${ROUNDS} turns.`,
  run: ({ product }) =>
    withBrowser([], async (browser) => {
      const [usual, large] = [photoSeries(12), photoSeries(120)];
      const page = await arrive(browser, product + FACE_SHAPE);
      const trials = {
        usual: async () => quietScan(page, await usual()),
        large: async () => quietScan(page, await large()),
      };
      await trials.usual();
      const samples = await takeTurns(ROUNDS, trials);
      const time = (name: keyof typeof trials): number =>
        medianOf(samples[name], ({ started, answered }) => answered - started);
      return [
        { label: '120 megapixels', value: time('large'), unit: 'ms' },
        { label: '120 megapixels over 12', value: time('large') / time('usual'), unit: '×', atMost: 10 },
      ];
    }),
};
