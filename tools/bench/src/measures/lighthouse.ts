import { freePort } from '@faceaura/test-support';
import lighthouse, { type Result } from 'lighthouse';
import { medianOf, takeTurns, type Measure, type Row } from '../measure';
import { CONSULTATION, FACE_SHAPE, withBrowser } from '../visitor';

const ROUNDS = 3;
const FLOORS = { performance: 95, accessibility: 100, 'best-practices': 100, seo: 100 };

async function audit(url: string): Promise<Result> {
  const port = await freePort();
  const run = await withBrowser([`--remote-debugging-port=${port}`], () =>
    lighthouse(url, { port, logLevel: 'error', onlyCategories: Object.keys(FLOORS) }),
  );
  if (!run || run.lhr.runtimeError) throw new Error(`Lighthouse failed: ${run?.lhr.runtimeError?.message}`);
  return run.lhr;
}

function rowsOf(page: string, results: Result[]): Row[] {
  const metric = (id: string): number => medianOf(results, ({ audits }) => audits[id].numericValue ?? NaN);
  return [
    ...Object.entries(FLOORS).map(([id, atLeast]): Row => {
      const value = Math.round(100 * medianOf(results, ({ categories }) => categories[id].score ?? NaN));
      return { label: `${page}: ${results[0].categories[id].title}`, value, unit: '', atLeast };
    }),
    { label: `${page}: Largest Contentful Paint`, value: metric('largest-contentful-paint') / 1000, unit: 's' },
    { label: `${page}: Total Blocking Time`, value: metric('total-blocking-time'), unit: 'ms' },
    { label: `${page}: Cumulative Layout Shift`, value: metric('cumulative-layout-shift'), unit: '', atMost: 0.02 },
  ];
}

export const lighthouseScores: Measure = {
  id: 'lighthouse',
  title: 'Lighthouse',
  method: `Lighthouse 12 with its default mobile settings, in a new browser each time. Medians of ${ROUNDS} turns.`,
  async run({ product }) {
    const samples = await takeTurns(ROUNDS, {
      Home: () => audit(product),
      'Face-shape tool': () => audit(product + FACE_SHAPE),
      Consultation: () => audit(product + CONSULTATION),
    });
    const speed = medianOf(Object.values(samples).flat(), ({ environment }) => environment.benchmarkIndex);
    return [
      ...Object.entries(samples).flatMap(([page, results]) => rowsOf(page, results)),
      { label: 'Its index of the machine’s speed; it warns at 1,000 or less', value: speed, unit: '' },
    ];
  },
};
