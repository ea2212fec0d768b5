import type { Browser, Page } from '@playwright/test';
import { medianOf, takeTurns, type Measure } from '../measure';
import { phonePhoto } from '../photos';
import { arrive, FACE_SHAPE, rest, returnToTool, scan, withBrowser } from '../visitor';

const ROUNDS = 3;

/** Times are in microseconds. */
interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  ts: number;
  dur?: number;
}

/** The longest task of the page's thread, in milliseconds, from the photo until its report is painted. */
async function tracedScan(browser: Browser, page: Page, photo: string): Promise<number> {
  await returnToTool(page);
  await rest();
  await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline', 'blink.user_timing'] });
  const { started, answered } = await scan(page, photo);
  const events: TraceEvent[] = JSON.parse((await browser.stopTracing()).toString()).traceEvents;

  const report = events.find(({ name }) => name === 'painted');
  if (!report) throw new Error('The trace has no mark for the report.');
  const tasks = events
    .filter(({ name, pid, tid }) => name === 'RunTask' && pid === report.pid && tid === report.tid)
    .map(({ ts, dur = 0 }) => ({ start: answered + (ts - report.ts) / 1000, length: dur / 1000 }));
  const during = tasks.filter(({ start, length }) => start + length > started && start < answered);
  return Math.max(...during.map(({ length }) => length));
}

export const mainThread: Measure = {
  id: 'main-thread',
  title: 'The main thread',
  method: `The longest task in Chromium's trace of a visitor's first scan and of their second. Medians of ${ROUNDS} visitors.`,
  run: ({ product }) =>
    withBrowser([], async (browser) => {
      const [first, second] = [await phonePhoto(12), await phonePhoto(12, 1)];
      const { visitors } = await takeTurns(ROUNDS, {
        async visitors() {
          const page = await arrive(browser, product + FACE_SHAPE);
          const scans = [await tracedScan(browser, page, first), await tracedScan(browser, page, second)];
          await page.close();
          return scans;
        },
      });
      return ['First', 'Second'].map((which, index) => ({
        label: `${which} scan, from the photo to the painted report`,
        value: medianOf(visitors, (scans) => scans[index]),
        unit: 'ms',
        atMost: 50,
      }));
    }),
};
