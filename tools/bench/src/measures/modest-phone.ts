import type { Moments } from '../../page/protocol';
import type { Measure } from '../measure';
import { phonePhoto } from '../photos';
import { peakMegabytes, pinToOneCore, processesOf } from '../processes';
import { openSlowLink } from '../slow-link';
import { arrive, FACE_SHAPE, quietScan, withBrowser } from '../visitor';

const SPEED = { megabitsPerSecond: 1.6, latencyMs: 150 };

export const modestPhone: Measure = {
  id: 'modest-phone',
  title: 'A modest phone',
  method: `A first visit with the whole browser on one core, at ${SPEED.megabitsPerSecond} Mbit/s and ${SPEED.latencyMs} ms. One run.`,
  run: ({ product }) =>
    withBrowser([], async (browser) => {
      const [first, second] = [await phonePhoto(12), await phonePhoto(12, 1)];
      const link = await openSlowLink(product, SPEED);
      const page = await arrive(browser, link.url + FACE_SHAPE);
      pinToOneCore(await processesOf(browser));

      const scans: Moments[] = [];
      const peak = await peakMegabytes(browser, async () => {
        scans.push(await quietScan(page, first), await quietScan(page, second));
      }).finally(link.close);
      const [{ started, answered, progress }, again] = scans;
      const changes = [started, ...progress, answered];
      const stillest = Math.max(...changes.slice(1).map((moment, index) => moment - changes[index]));
      return [
        { label: 'To the first report, drawn', value: (answered - started) / 1000, unit: 's', atMost: 10 },
        { label: 'Longest time for which the progress did not change', value: stillest / 1000, unit: 's' },
        { label: 'To the next report, drawn', value: (again.answered - again.started) / 1000, unit: 's' },
        { label: 'Peak memory', value: peak, unit: 'MB' },
      ];
    }),
};
