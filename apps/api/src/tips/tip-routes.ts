import { tipSchema } from '@faceaura/api-schema';
import { randomInt } from 'node:crypto';
import type { App } from '../http/create-app';
import tips from './tips.json' with { type: 'json' };

export function tipRoutes(app: App): void {
  app.get('/api/tips/random', { schema: { response: { 200: tipSchema } } }, async () => tips[randomInt(tips.length)]);
}
