import { loadOnce } from './load-once';

test('a load is repeated after a failure, as a retry, and never after a success', async () => {
  const once = loadOnce();
  const calls = [];
  const load = async (isRetry) => {
    calls.push(isRetry);
    if (!isRetry) throw new Error('offline');
    return 'tool';
  };
  await expect(once('a', load)).rejects.toThrow('offline');
  expect([await once('a', load), await once('a', load)]).toEqual(['tool', 'tool']);
  expect(calls).toEqual([false, true]);
});
