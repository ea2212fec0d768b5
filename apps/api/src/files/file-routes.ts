import { join } from 'node:path';
import { z } from 'zod';
import { IMMUTABLE, REVALIDATE } from '../http/cache-control';
import type { App } from '../http/create-app';
import { sendFile } from './send-file';

export const wildcardSchema = z.object({ '*': z.string() });

export const VISION_PATH = '/vision/';
export const VISION_MANIFEST = 'manifest.json';

/** The folders whose files have hashed names. */
export function fileRoutes(app: App, distDir: string): void {
  const options = { schema: { params: wildcardSchema }, config: { rateLimit: false as const } };

  app.get('/assets/*', options, ({ params }, reply) =>
    sendFile(reply, join(distDir, 'shell/browser/assets'), params['*'], IMMUTABLE),
  );

  app.get(`${VISION_PATH}*`, options, ({ params: { '*': path } }, reply) =>
    sendFile(reply, join(distDir, 'vision'), path, path === VISION_MANIFEST ? REVALIDATE : IMMUTABLE),
  );
}
