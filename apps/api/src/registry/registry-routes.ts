import { registryQuerySchema, registrySchema, registryToolSchema, toolIdSchema } from '@faceaura/api-schema';
import { z } from 'zod';
import type { App } from '../http/create-app';
import { HttpError } from '../http/http-error';
import { findPreviewed } from './previews';
import { registryEntry, registryFor } from './served-tools';
import type { ToolCache } from './tool-cache';

/** This process, a CDN and a browser may each hold the answer for a second; a rollback must arrive within five. */
const REGISTRY_CACHE = 'public, max-age=1';

/** What browsers ask of the registry. */
export function registryRoutes(app: App, cache: ToolCache): void {
  app.get(
    '/api/registry',
    { schema: { querystring: registryQuerySchema, response: { 200: registrySchema } } },
    async ({ query }, reply) => {
      const registry = registryFor(await cache.read(), query);
      return reply.header('cache-control', REGISTRY_CACHE).send(registry);
    },
  );

  app.get(
    '/api/registry/:toolId/:pass',
    {
      schema: {
        params: z.object({ toolId: toolIdSchema, pass: z.string() }),
        response: { 200: registryToolSchema },
      },
    },
    async ({ params: { toolId, pass } }) => {
      const release = findPreviewed(await cache.read(), toolId, pass);
      if (!release)
        throw new HttpError(404, 'This preview link is not signed, has expired, or names a release that may not run.');
      return registryEntry(release);
    },
  );
}
