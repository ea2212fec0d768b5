import { distPath } from '@faceaura/build';
import fastifyStatic from '@fastify/static';
import Fastify from 'fastify';
import { randomUUID } from 'node:crypto';
import { createReadStream } from 'node:fs';

const PAGE = '<!doctype html><title>FaceAura lab</title><script src="/analyze/lab.js"></script>';

/** A file's path, or its bytes. */
export type PhotoSource = string | Buffer;

export interface FileServer {
  url: string;
  /** Makes a photo fetchable at an address that cannot be guessed. The same source gets the same address. */
  offer(photo: PhotoSource): string;
  close(): Promise<void>;
}

/** Serves the build, and the photos offered to it, on loopback for the lab's page. */
export async function startFileServer(): Promise<FileServer> {
  const photos = new Map<string, PhotoSource>();
  const tokens = new Map<PhotoSource, string>();
  const app = Fastify({ forceCloseConnections: true });
  await app.register(fastifyStatic, { root: distPath(), index: false });
  app.get('/', (_request, reply) => reply.type('text/html').send(PAGE));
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
