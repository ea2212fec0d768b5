import type { Browser, Page } from '@playwright/test';
import { medianOf, takeTurns, type Measure } from '../measure';
import { phonePhoto } from '../photos';
import { arrive, FACE_SHAPE, rest, returnToTool, scan, withBrowser } from '../visitor';

const ROUNDS = 5;

/** Times are in microseconds. */
interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  ts: number;
  dur?: number;
}

interface Longest {
  scanning: number;
  drawing: number;
}

/** The longest tasks of the page's thread, in milliseconds: up to the report, and from there until it is drawn. */
async function tracedScan(browser: Browser, page: Page, photo: string): Promise<Longest> {
  await returnToTool(page);
  await rest();
  await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline', 'blink.user_timing'] });
  const { started, answered, shown } = await scan(page, photo);
  const events: TraceEvent[] = JSON.parse((await browser.stopTracing()).toString()).traceEvents;

  const report = events.find(({ name }) => name === 'faceaura:report');
  if (!report) throw new Error('The trace has no mark for the report.');
  const tasks = events
    .filter(({ name, pid, tid }) => name === 'RunTask' && pid === report.pid && tid === report.tid)
    .map(({ ts, dur = 0 }) => ({ start: answered + (ts - report.ts) / 1000, length: dur / 1000 }));
  const longest = (from: number, to: number): number =>
    Math.max(...tasks.filter(({ start, length }) => start + length > from && start < to).map(({ length }) => length));
  return { scanning: longest(started, answered), drawing: longest(answered, shown) };
}

export const mainThread: Measure = {
  id: 'main-thread',
  title: 'The main thread',
  method: `The longest task in Chromium's trace of a visitor's first scan and of their second. Medians of ${ROUNDS} visitors.`,
  run: ({ product }) =>
    withBrowser([], async (browser) => {
      const photo = await phonePhoto(12);
      const { visitors } = await takeTurns(ROUNDS, {
        async visitors() {
          const page = await arrive(browser, product + FACE_SHAPE);
          const scans = [await tracedScan(browser, page, photo), await tracedScan(browser, page, photo)];
          await page.close();
          return scans;
        },
      });
      return ['First', 'Second'].flatMap((which, index) => {
        const longest = (part: keyof Longest): number => medianOf(visitors, (scans) => scans[index][part]);
        return [
          { label: `${which} scan, from the photo to the report`, value: longest('scanning'), unit: 'ms', atMost: 50 },
          { label: `${which} scan, opening the results page`, value: longest('drawing'), unit: 'ms' },
        ] as const;
      });
    }),
};
