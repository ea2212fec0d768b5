import { loadReportSchema, runReportSchema, type Crash } from '@faceaura/api-schema';
import type { FastifyRequest } from 'fastify';
import { addressKey } from '../http/address-key';
import type { App } from '../http/create-app';
import { HttpError } from '../http/http-error';
import type { Services } from '../services/services';
import { countCrash } from './crashes';
import { NO_COUNTS } from './failure-rates';
import { addCounts, judgeCanary, type RecentLoads } from './load-counts';
import { isNewReporter } from './reporters';
import type { ToolCache } from './tool-cache';

const config = { rateLimit: { max: 300 } };

interface Reported {
  isFirst(news: Parameters<typeof isNewReporter>[3]): Promise<boolean>;
  count(added: Partial<RecentLoads>, crash?: Crash): Promise<void>;
}

/** What browsers tell of the releases that they load and run. An address counts once for each. */
export function reportRoutes(app: App, { db, settings }: Services, cache: ToolCache): void {
  async function findReported(request: FastifyRequest, toolId: string, hash: string): Promise<Reported | undefined> {
    const tool = (await cache.read()).find(({ id }) => id === toolId);
    const release = tool?.releases.find(({ built }) => built.hash === hash);
    if (!tool || !release) return undefined;
    const key = { tool_id: toolId, hash };
    const address = addressKey(request, settings, `loads ${toolId} ${hash}`);
    return {
      isFirst: async (news) => request.headers['sec-gpc'] !== '1' && isNewReporter(db, key, address, news),
      async count(some, crash) {
        const added = { ...NO_COUNTS, totalMs: 0, ...some };
        await addCounts(db, key, added);
        if (tool.rollout.canary?.hash === hash && (await judgeCanary(db, key, added))) {
          request.log.warn({ tool: toolId, release: hash }, 'withdrew a failing canary');
          await cache.refresh();
        }
        if (crash) await countCrash(db, release.built, crash);
      },
    };
  }

  app.post('/api/registry/loads', { config, schema: { body: loadReportSchema } }, async (request, reply) => {
    const { tool, hash, loaded, milliseconds, crash } = request.body;
    const release = await findReported(request, tool, hash);
    if (!release) throw new HttpError(404, 'No such release.');
    if (await release.isFirst('load')) {
      if (loaded) await release.count({ loads: 1, totalMs: milliseconds });
      else await release.count({ loads: 1, failures: 1 }, crash);
    }
    return reply.status(204).send();
  });

  app.post('/api/registry/runs', { config, schema: { body: runReportSchema } }, async (request, reply) => {
    for (const { tool, hash, crash } of request.body.runs) {
      const release = await findReported(request, tool, hash);
      if (!release) continue;
      const runs = Number(await release.isFirst('run'));
      if (crash && (await release.isFirst('fault'))) await release.count({ runs, faults: 1 }, crash);
      else if (runs > 0) await release.count({ runs });
    }
    return reply.status(204).send();
  });
}
