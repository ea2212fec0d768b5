import { registryQuerySchema, registrySchema } from '@faceaura/api-schema';
import { z } from 'zod';
import { wildcardSchema } from '../files/file-routes';
import type { App } from '../http/create-app';
import type { ToolRegistry } from './registry';

/** A CDN and a browser may each hold the answer this long, and a rollback must reach new page loads within 5 s. */
const REGISTRY_CACHE = 'public, max-age=2';

export function registryRoutes(app: App, registry: ToolRegistry): void {
  app.get(
    '/api/registry',
    { schema: { querystring: registryQuerySchema, response: { 200: registrySchema } } },
    async ({ query }, reply) => {
      const tools = await registry.tools(query.bucket);
      return reply.header('cache-control', REGISTRY_CACHE).send({ tools });
    },
  );

  app.get(
    '/remotes/:toolId/:hash/*',
    { schema: { params: wildcardSchema.extend({ toolId: z.string(), hash: z.string() }) } },
    ({ params: { toolId, hash, '*': path } }, reply) => registry.sendFile(reply, { toolId, hash, path }),
  );
}
