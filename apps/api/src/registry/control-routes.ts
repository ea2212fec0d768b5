import {
  changeSchema,
  crashListSchema,
  MAX_MAPS_BYTES,
  MAX_RELEASE_BYTES,
  previewRequestSchema,
  previewSchema,
  promoteSchema,
  prunedSchema,
  pruneSchema,
  publishSchema,
  revokeSchema,
  toolIdSchema,
  toolStatusSchema,
  type ToolStatus,
} from '@faceaura/api-schema';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import type { App } from '../http/create-app';
import { requireUser } from '../identity/access';
import type { Services } from '../services/services';
import type { Actor } from './audit-log';
import { checkPublication } from './check-publication';
import { readCrashes } from './crashes';
import { pruneReleases } from './prune';
import {
  previewRelease,
  promoteRelease,
  publishRelease,
  revokeRelease,
  rollBackTool,
  setToolEnabled,
  type Change,
} from './release-actions';
import { NEW_ROLLOUT, stateOf } from './rollout';
import type { ToolCache } from './tool-cache';
import { toolStatus } from './tool-status';
import { actorOfToken } from './tool-tokens';

/** Base64 adds a third, and the description a little more. */
const PUBLISH_BODY_BYTES = MAX_RELEASE_BYTES * 1.5 + MAX_MAPS_BYTES;

const schema = { params: z.object({ toolId: toolIdSchema }), response: { 200: toolStatusSchema } };

/** The changes that name no release. */
const PLAIN_CHANGES: Record<string, (change: Change) => Promise<void>> = {
  rollback: rollBackTool,
  enable: (change) => setToolEnabled(change, true),
  disable: (change) => setToolEnabled(change, false),
};

type ToolRequest = FastifyRequest<{ Params: { toolId: string } }>;

/** How a team, with its token, and an admin, with a session, change what is served. */
export function controlRoutes(app: App, { db, settings: { remoteOrigins } }: Services, cache: ToolCache): void {
  const actors = new WeakMap<object, Actor>();

  async function statusOf(toolId: string): Promise<ToolStatus> {
    const tool = (await cache.refresh()).find(({ id }) => id === toolId);
    return tool ? toolStatus(tool) : { id: toolId, enabled: true, state: stateOf(NEW_ROLLOUT), releases: [] };
  }

  function changeOf(request: ToolRequest): Change {
    const actor = actors.get(request) ?? { kind: 'admin', accountId: requireUser(request).id };
    return { db, tool: request.params.toolId, actor, expect: changeSchema.nullish().parse(request.body)?.expect };
  }

  async function apply(request: ToolRequest, action: (change: Change) => Promise<void>): Promise<ToolStatus> {
    await action(changeOf(request));
    return statusOf(request.params.toolId);
  }

  /** Runs before the body is read, so that a stranger cannot make the server parse megabytes. */
  async function checkToken(request: FastifyRequest): Promise<void> {
    const { toolId } = request.params as ToolRequest['params'];
    actors.set(request, await actorOfToken(db, request.headers.authorization, toolId));
  }

  const guards = { '/api/tools/:toolId': [checkToken], '/api/admin/tools/:toolId': [] };
  for (const [tool, preParsing] of Object.entries(guards)) {
    app.post(`${tool}/promote`, { preParsing, schema: { ...schema, body: promoteSchema } }, (request) =>
      apply(request, (change) => promoteRelease(change, request.body.version, request.body.percent)),
    );
    app.post(`${tool}/revoke`, { preParsing, schema: { ...schema, body: revokeSchema } }, (request) =>
      apply(request, (change) => revokeRelease(change, request.body.version)),
    );
    for (const [name, action] of Object.entries(PLAIN_CHANGES)) {
      app.post(`${tool}/${name}`, { preParsing, schema: { ...schema, body: changeSchema.nullish() } }, (request) =>
        apply(request, action),
      );
    }
    app.post(
      `${tool}/previews`,
      { preParsing, schema: { ...schema, body: previewRequestSchema, response: { 200: previewSchema } } },
      (request) => previewRelease(changeOf(request), request.body.version, request.body.hours),
    );
    app.post(
      `${tool}/prune`,
      { preParsing, schema: { ...schema, body: pruneSchema, response: { 200: prunedSchema } } },
      async (request) => {
        const versions = await pruneReleases(changeOf(request), request.body.keep, request.body.dryRun);
        await cache.refresh();
        return { versions };
      },
    );
    app.get(
      `${tool}/crashes`,
      { preParsing, schema: { ...schema, response: { 200: crashListSchema } } },
      async ({ params }) => ({ crashes: await readCrashes(db, params.toolId) }),
    );
  }

  app.get('/api/tools/:toolId', { preParsing: checkToken, schema }, ({ params }) => statusOf(params.toolId));

  app.post(
    '/api/tools/:toolId/releases',
    { preParsing: checkToken, bodyLimit: PUBLISH_BODY_BYTES, schema: { ...schema, body: publishSchema } },
    (request) =>
      apply(request, (change) => publishRelease(change, checkPublication(change.tool, request.body, remoteOrigins))),
  );
}
