import type { Browser } from '@playwright/test';
import { medianOf, takeTurns, type Measure } from '../measure';
import { phonePhoto } from '../photos';
import { openSlowLink } from '../slow-link';
import { arrive, FACE_SHAPE, rest, scan, withBrowser } from '../visitor';

const ROUNDS = 3;
const SPEED = { megabitsPerSecond: 9, latencyMs: 100 };

interface Visit {
  seconds: number;
  megabytes: number;
}

async function visit(browser: Browser, origin: string, path: string): Promise<Visit> {
  const link = await openSlowLink(origin, SPEED);
  const page = await arrive(browser, link.url + path);
  try {
    await rest();
    const bytesBefore = link.bytes();
    const { started, answered } = await scan(page, await phonePhoto(12));
    return { seconds: (answered - started) / 1000, megabytes: (link.bytes() - bytesBefore) / 1e6 };
  } finally {
    await page.close();
    link.close();
  }
}

export const firstVisit: Measure = {
  id: 'first-visit',
  title: 'A first visit',
  method:
    `From choosing the same photo on a page that has just opened, with an empty cache, at ${SPEED.megabitsPerSecond} Mbit/s\n` +
    `and ${SPEED.latencyMs} ms. No contender has begun to fetch its engine or models. Medians of ${ROUNDS} turns.`,
  run: ({ product, peers }) =>
    withBrowser([], async (browser) => {
      const samples = await takeTurns(ROUNDS, {
        FaceAura: () => visit(browser, product, FACE_SHAPE),
        Human: () => visit(browser, peers, '/human'),
        'face-api': () => visit(browser, peers, '/face-api'),
      });
      const time = (visits: Visit[]): number => medianOf(visits, ({ seconds }) => seconds);
      return [
        ...Object.entries(samples).flatMap(([name, visits]) => [
          { label: `${name}, time`, value: time(visits), unit: 's' as const },
          { label: `${name}, download`, value: medianOf(visits, ({ megabytes }) => megabytes), unit: 'MB' as const },
        ]),
        { label: 'FaceAura over Human', value: time(samples.FaceAura) / time(samples.Human), unit: '×', atMost: 0.45 },
      ];
    }),
};
