import { jest } from '@jest/globals';
import { REPORT } from './testing/records';
import { aFile, aTool, setUp } from './testing/set-up';

function slowTool(run, own = {}) {
  const step = { id: 'model-1', load: jest.fn(async () => undefined), run: jest.fn(run) };
  return aTool('slow', { step, analyze: ({ prepared }) => ({ ...REPORT, tool: 'slow', verdict: prepared }), ...own });
}

beforeEach(() => void jest.spyOn(console, 'error').mockImplementation(() => undefined));

test('a step runs once for a photo, and its result outlives revisions and other tools’ runs', async () => {
  const slow = slowTool(async () => 'freckled');
  const { flow, store, status, resultOf } = setUp({ tools: [slow, aTool('nose')] });
  await status({ ...aFile('one'), only: ['slow'] });
  await status({ ...aFile('one'), only: ['nose'] });
  await status({ source: store.day.photos[0], only: ['slow'] });

  expect(slow.step.run).toHaveBeenCalledTimes(1);
  expect(store.day.photos[0].prepared).toEqual({ 'model-1': 'freckled' });
  expect(flow.revise(resultOf('slow'), { any: 1 }).record.result.report.verdict).toBe('freckled');
  slow.step.id = 'model-2';
  expect(flow.revise(resultOf('slow'), { any: 2 })).toHaveProperty('fault');
});

test('its progress is shown, and Cancel ends it at no cost', async () => {
  const { flow, status, spent } = setUp({
    tools: [
      slowTool(async (_, signal, onProgress) => {
        onProgress(0.4);
        seen.push(flow.state.getState().step.progress);
        flow.cancel();
        seen.push(signal.aborted);
      }),
    ],
  });
  const seen = [];
  expect(await status(aFile())).toBe('cancelled');
  expect([seen, spent()]).toEqual([[{ stage: 'measuring', share: 0.4 }, true], 0]);
});

test('a step that throws fails its own tool only', async () => {
  const { flow, status } = setUp({ tools: [aTool('nose'), slowTool(() => Promise.reject(new Error('no')))] });
  expect(await status(aFile())).toBe('reported');
  expect(flow.state.getState().outcomes).toMatchObject({ nose: { record: {} }, slow: { fault: 'tool-crashed' } });
});

test('a refused photo is spared the step, but its files are fetched all the same', async () => {
  const slow = slowTool(async () => 'freckled', { check: () => [{ code: 'too-dark', severity: 'refuse' }] });
  expect(await setUp({ tools: [slow] }).status(aFile())).toBe('refused');
  expect([slow.step.load.mock.calls.length, slow.step.run.mock.calls.length]).toEqual([1, 0]);
});

test('the other tools do not wait for a step, and the results keep the tools’ order', async () => {
  let endStep;
  const step = new Promise((done) => (endStep = done));
  const nose = aTool('nose', { analyze: () => (endStep('freckled'), { ...REPORT, tool: 'nose' }) });
  const { flow, status, resultOf } = setUp({ tools: [slowTool(() => step), nose] });
  expect(await status(aFile())).toBe('reported');
  expect(resultOf('slow').result.report.verdict).toBe('freckled');
  expect(Object.keys(flow.state.getState().outcomes)).toEqual(['slow', 'nose']);
});

test('a tool that follows others gets their reports in the same job, never its own, and is not left behind', async () => {
  const lips = aTool('lips', {
    followsOthers: true,
    preferred: (others) => ({ told: others.map(({ verdict }) => verdict).join() }),
  });
  const { flow, status, resultOf } = setUp({ tools: [lips, slowTool(async () => 'freckled')] });
  await status(aFile());
  expect(resultOf('lips').result.options).toEqual({ told: 'freckled' });
  expect(flow.isBehind(resultOf('lips'))).toBe(false);
  expect(Object.keys(flow.state.getState().outcomes)).toEqual(['lips', 'slow']);
});
