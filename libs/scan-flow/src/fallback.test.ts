import { jest } from '@jest/globals';
import { aFile, aTool, SCAN, setUp } from './testing/set-up';
import { REPORT } from './testing/records';

const crash = () => {
  throw new Error('Broken');
};
const step = (id, run) => ({ id, load: async () => undefined, run });

beforeEach(() => jest.spyOn(console, 'error').mockImplementation(() => undefined));

test.each([
  ['check', { check: crash }],
  ['prepare', { step: step('new', async () => crash()) }],
  ['analyze', { analyze: crash }],
  ['its report', { analyze: () => ({ verdict: 7 }) }],
])('a crash in %s gives the fallback’s result from the same Scan, for one scan', async (_, broken) => {
  const analyze = jest.fn(() => ({ ...REPORT, verdict: 'earlier' }));
  const fallback = aTool('nose', { analyze, step: step('old', async () => 'its own') });
  const { status, resultOf, spent, vision } = setUp({
    tools: [aTool('nose', { ...broken, fallBack: async () => fallback }), aTool('chin')],
  });
  expect(await status({ source: [aFile().source, aFile().source] })).toBe('reported');
  expect([resultOf('nose').result.report.verdict, resultOf('chin').result.report.tool, spent()]).toEqual([
    'earlier',
    'chin',
    1,
  ]);
  expect(analyze.mock.calls).toEqual([[{ scan: SCAN, options: {}, prepared: 'its own' }]]);
  expect(vision.read).toHaveBeenCalledTimes(2);
});

test('a fallback that crashes too costs nothing, and a refusal never reaches it', async () => {
  const fallBack = jest.fn(async () => aTool('nose', { analyze: crash }));
  const refusing = setUp({ tools: [aTool('nose', { analyze: () => ({ refusal: 'no-face' }), fallBack })] });
  expect([await refusing.status(aFile()), fallBack.mock.calls.length]).toEqual(['refused', 0]);
  const crashing = setUp({ tools: [aTool('nose', { analyze: crash, fallBack })] });
  expect([await crashing.status(aFile()), crashing.spent()]).toEqual(['failed', 0]);
});
