import type { FastifyReply } from 'fastify';

const ACCEPTS_BROTLI = /\bbr\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))/;

export interface StoredFile {
  plain: Buffer;
  brotli?: Buffer;
}

/** Sends a built file, as its `.br` or `.gz` neighbour where the browser takes one. A missing file is a plain 404. */
export function sendFile(reply: FastifyReply, folder: string, path: string, cacheControl: string): FastifyReply {
  return reply.headers({ 'cache-control': cacheControl, vary: 'accept-encoding' }).sendFile(`/${path}`, folder);
}

/** The same for a file from the database. */
export function sendStored(reply: FastifyReply, file: StoredFile, type: string, cacheControl: string): FastifyReply {
  reply.type(type).headers({ 'cache-control': cacheControl, vary: 'accept-encoding' });
  if (!file.brotli || !ACCEPTS_BROTLI.test(reply.request.headers['accept-encoding'] ?? ''))
    return reply.send(file.plain);
  return reply.header('content-encoding', 'br').send(file.brotli);
}
