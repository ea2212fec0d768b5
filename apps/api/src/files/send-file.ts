import type { FastifyReply } from 'fastify';

/** Sends a built file, as its `.br` or `.gz` neighbour where the browser takes one. A missing file is a plain 404. */
export function sendFile(reply: FastifyReply, folder: string, path: string, cacheControl: string): FastifyReply {
  return reply.headers({ 'cache-control': cacheControl, vary: 'accept-encoding' }).sendFile(`/${path}`, folder);
}
