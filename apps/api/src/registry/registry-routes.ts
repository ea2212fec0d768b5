import {
  loadReportSchema,
  registryQuerySchema,
  registrySchema,
  registryToolSchema,
  toolIdSchema,
  versionSchema,
} from '@faceaura/api-schema';
import { z } from 'zod';
import type { Database } from '../database/database';
import type { App } from '../http/create-app';
import { HttpError } from '../http/http-error';
import { countLoad, judgeCanary } from './load-counts';
import { findPinnable } from './pinning';
import { registryEntry, servedTools } from './served-tools';
import type { ToolCache } from './tool-cache';

/** This process, a CDN and a browser may each hold the answer for a second; a rollback must arrive within five. */
const REGISTRY_CACHE = 'public, max-age=1';
const LOAD_REPORTS_PER_MINUTE = 300;

/** What browsers ask of the registry, and tell it. */
export function registryRoutes(app: App, db: Database, cache: ToolCache): void {
  app.get(
    '/api/registry',
    { schema: { querystring: registryQuerySchema, response: { 200: registrySchema } } },
    async ({ query }, reply) => {
      const tools = servedTools(await cache.read(), query.bucket);
      return reply.header('cache-control', REGISTRY_CACHE).send({ tools });
    },
  );

  app.get(
    '/api/registry/:toolId/:version',
    {
      schema: {
        params: z.object({ toolId: toolIdSchema, version: versionSchema }),
        response: { 200: registryToolSchema },
      },
    },
    async ({ params: { toolId, version } }) => {
      const release = findPinnable(await cache.read(), toolId, version);
      if (!release) throw new HttpError(404, `${toolId} ${version} has not been published for this shell.`);
      return registryEntry(release);
    },
  );

  app.post(
    '/api/registry/loads',
    { config: { rateLimit: { max: LOAD_REPORTS_PER_MINUTE } }, schema: { body: loadReportSchema } },
    async ({ body: report, headers, log }, reply) => {
      const tool = (await cache.read()).find(({ id }) => id === report.tool);
      if (!tool?.releases.some(({ built }) => built.hash === report.hash)) throw new HttpError(404, 'No such release.');
      if (headers['sec-gpc'] === '1') return reply.status(204).send();

      await countLoad(db, report);
      if (tool.rollout.canary?.hash === report.hash && (await judgeCanary(db, report))) {
        log.warn({ tool: report.tool, release: report.hash }, 'withdrew a canary that fails to load');
        await cache.refresh();
      }
      return reply.status(204).send();
    },
  );
}
