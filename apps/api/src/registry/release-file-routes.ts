import { LRUCache } from 'lru-cache';
import { promisify } from 'node:util';
import { brotliCompress } from 'node:zlib';
import { z } from 'zod';
import type { Database } from '../database/database';
import { contentTypeOf } from '../files/content-types';
import { wildcardSchema } from '../files/file-routes';
import { sendStored } from '../files/send-file';
import { IMMUTABLE } from '../http/cache-control';
import type { App } from '../http/create-app';
import { HttpError } from '../http/http-error';
import { isRevoked } from './served-tools';
import type { ToolCache } from './tool-cache';
import { readReleaseFile, type FileKey } from './tool-store';

const CACHE_BYTES = 64_000_000;

/** Serves every release that is not revoked, whatever has been promoted since, so that an open tab keeps working. */
export function releaseFileRoutes(app: App, db: Database, cache: ToolCache): void {
  const files = new LRUCache<string, { plain: Buffer; brotli: Buffer }, FileKey>({
    maxSize: CACHE_BYTES,
    sizeCalculation: ({ plain, brotli }) => plain.length + brotli.length,
    ignoreFetchAbort: true,
    async fetchMethod(_key, _stale, { context }) {
      const plain = await readReleaseFile(db, context);
      return plain && { plain, brotli: await promisify(brotliCompress)(plain) };
    },
  });

  app.get(
    '/remotes/:toolId/:hash/*',
    {
      config: { rateLimit: false },
      schema: { params: wildcardSchema.extend({ toolId: z.string(), hash: z.string() }) },
    },
    async ({ params: { toolId, hash, '*': path } }, reply) => {
      const tool = (await cache.read()).find(({ id }) => id === toolId);
      if (tool?.releases.some((release) => release.built.hash === hash && isRevoked(tool, release))) {
        throw new HttpError(410, 'This release has been revoked.');
      }

      const key = `${toolId}/${hash}/${path}`;
      const type = /^[\w./-]+$/.test(key) && contentTypeOf(path);
      const file = type && (await files.fetch(key, { context: { toolId, hash, path } }));
      if (!file) throw new HttpError(404, 'No release has this file.');
      return sendStored(reply, file, type, IMMUTABLE);
    },
  );
}
