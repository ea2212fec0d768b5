import { createApp } from '../http/create-app';
import { createLogger } from '../http/logger';
import { readSettings } from '../settings/settings';
import { tipRoutes } from './tip-routes';
import tips from './tips.json' with { type: 'json' };

test('tips vary, and each comes in every language', async () => {
  const app = await createApp(readSettings({}), createLogger('silent'));
  tipRoutes(app);
  const url = await app.listen({ host: '127.0.0.1', port: 0 });
  const ask = async () => (await fetch(`${url}/api/tips/random`)).json();
  const answers = await Promise.all(Array.from({ length: 20 }, ask)).finally(() => app.close());

  expect(new Set(answers.map(({ id }) => id)).size).toBeGreaterThan(1);
  for (const answer of answers) expect(tips).toContainEqual(answer);
  for (const { text } of tips) expect(new Set([text.en, text.es, text.hi].filter(Boolean)).size).toBe(3);
});
