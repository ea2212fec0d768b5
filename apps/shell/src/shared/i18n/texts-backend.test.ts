import { jest } from '@jest/globals';
import { createI18n, loadTexts } from './create-i18n';
import { textsBackend } from './texts-backend';

Object.assign(globalThis, { document: { querySelector: () => null } });

beforeEach(() => jest.useFakeTimers({ now: 0 }));
afterEach(() => {
  jest.useRealTimers();
  jest.restoreAllMocks();
});

/** Asks for Spanish while the server gives this answer, and tells when each request was made on the fake clock. */
async function failToLoad(i18n, answer: () => Response) {
  const times: number[] = [];
  jest.spyOn(globalThis, 'fetch').mockImplementation(async () => (times.push(Date.now()), answer()));
  await Promise.all([expect(loadTexts(i18n, 'es', ['common'])).rejects.toThrow('es/common'), jest.runAllTimersAsync()]);
  return times;
}

test.each([
  ['a server error', () => new Response('', { status: 503 })],
  ['a portal’s page in place of JSON', () => new Response('<html>')],
])('%s is tried five more times, at doubling intervals', async (_situation, answer) => {
  const times = await failToLoad(createI18n('en', { common: {} }, textsBackend), answer);
  expect(times.slice(1).map((time, index) => time - times[index])).toEqual([350, 700, 1400, 2800, 5600]);
});

test('a language that failed to load is fetched again at the next try', async () => {
  const i18n = createI18n('en', { common: {} }, textsBackend);
  expect(await failToLoad(i18n, () => new Response('', { status: 404 }))).toHaveLength(1);

  jest.spyOn(globalThis, 'fetch').mockResolvedValue(Response.json({ hello: 'Hola' }));
  await loadTexts(i18n, 'es', ['common']);
  expect(i18n.getFixedT('es')('hello')).toBe('Hola');
});
