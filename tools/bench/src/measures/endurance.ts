import type { Browser, Page } from '@playwright/test';
import type { Measure } from '../measure';
import { photoSeries } from '../photos';
import { pageMegabytes, processesOf } from '../processes';
import { arrive, FACE_SHAPE, rest, returnToTool, scan, withBrowser } from '../visitor';

const SETTLED_SCANS = 10;
const SCANS = 100;

async function heldAfterCollection(browser: Browser, page: Page): Promise<{ tensors: number; megabytes: number }> {
  const worker = page.workers().find((one) => one.url().includes('/vision/'));
  if (!worker) throw new Error('The vision worker is not running.');
  // What one collection finalises, the next one frees.
  for (let pass = 0; pass < 3; pass++) {
    await Promise.all([page.requestGC(), ...page.workers().map((one) => one.evaluate('gc()'))]);
    await rest();
  }
  return {
    tensors: await worker.evaluate<number>('_tfengine.state.numTensors'),
    megabytes: pageMegabytes(await processesOf(browser)),
  };
}

export const endurance: Measure = {
  id: 'endurance',
  title: `${SCANS} scans in one tab`,
  method: "The worker's count of tensors, and the page's memory, after collecting garbage.",
  run: ({ product }) =>
    withBrowser(['--js-flags=--expose-gc'], async (browser) => {
      const nextPhoto = photoSeries(12);
      const page = await arrive(browser, product + FACE_SHAPE);
      async function heldAfterMore(scans: number): ReturnType<typeof heldAfterCollection> {
        for (let done = 0; done < scans; done++) {
          await returnToTool(page);
          await scan(page, await nextPhoto());
        }
        return heldAfterCollection(browser, page);
      }
      const early = await heldAfterMore(SETTLED_SCANS);
      const late = await heldAfterMore(SCANS - SETTLED_SCANS);
      return [
        { label: `Tensors after ${SETTLED_SCANS} scans`, value: early.tensors, unit: '' },
        { label: `Tensors gained by scan ${SCANS}`, value: late.tensors - early.tensors, unit: '', atMost: 0 },
        { label: `Memory after ${SETTLED_SCANS} scans`, value: early.megabytes, unit: 'MB' },
        {
          label: `Memory gained by scan ${SCANS}`,
          value: 100 * (late.megabytes / early.megabytes - 1),
          unit: '%',
          atMost: 10,
        },
      ];
    }),
};
