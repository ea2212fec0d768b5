import fastifyStatic from '@fastify/static';
import Fastify from 'fastify';
import { randomUUID } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { platformFolder } from './built-files';

/** What the site allows a tool's code, so that what runs here runs there. */
const POLICY =
  "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self' blob:; style-src 'self' 'unsafe-inline'; img-src 'self' blob: data:";
const PAGE = '<!doctype html><title>FaceAura lab</title><script src="/analyze/lab.js"></script>';

/** A file's path, or its bytes. */
export type PhotoSource = string | Buffer;

export interface FileServer {
  url: string;
  /** Makes a photo fetchable at an address that cannot be guessed. The same source gets the same address. */
  offer(photo: PhotoSource): string;
  close(): Promise<void>;
}

/** Serves the platform's and the tools' builds, and the photos offered to it, on loopback for the lab's page. */
export async function startFileServer(buildOf: (toolId: string) => string): Promise<FileServer> {
  const photos = new Map<string, PhotoSource>();
  const tokens = new Map<PhotoSource, string>();
  const app = Fastify({ forceCloseConnections: true });
  await app.register(fastifyStatic, { serve: false });
  for (const part of ['analyze', 'vision'] as const) {
    const root = platformFolder(part);
    app.get<{ Params: { '*': string } }>(`/${part}/*`, ({ params }, reply) => reply.sendFile(params['*'], root));
  }
  app.get<{ Params: { id: string; '*': string } }>('/remotes/:id/*', ({ params }, reply) =>
    reply.sendFile(params['*'], buildOf(params.id)),
  );
  app.get('/', (_request, reply) => reply.header('content-security-policy', POLICY).type('text/html').send(PAGE));
  app.get<{ Params: { token: string } }>('/photos/:token', (request, reply) => {
    const photo = photos.get(request.params.token);
    if (photo === undefined) return reply.callNotFound();
    return reply.header('cache-control', 'no-store').send(typeof photo === 'string' ? createReadStream(photo) : photo);
  });

  return {
    url: await app.listen({ host: '127.0.0.1', port: 0 }),
    offer(photo) {
      const token = tokens.get(photo) ?? randomUUID();
      tokens.set(photo, token);
      photos.set(token, photo);
      return `/photos/${token}`;
    },
    close: () => app.close(),
  };
}
