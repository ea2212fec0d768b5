import { z } from 'zod';
import type { App } from '../http/create-app';

export function healthRoutes(app: App): void {
  app.get('/api/health', { schema: { response: { 200: z.object({ status: z.literal('ok') }) } } }, () => ({
    status: 'ok' as const,
  }));
}
