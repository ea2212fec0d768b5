import { once } from 'node:events';
import { createServer, request, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';

const PACKET_BYTES = 16 * 1024;
/** A timer that fires this late has not left the line idle. */
const TIMER_SLACK_MS = 20;

export interface LinkSpeed {
  megabitsPerSecond: number;
  latencyMs: number;
}

export interface SlowLink {
  url: string;
  /** The bytes of all bodies so far. */
  bytes(): number;
  close(): void;
}

/**
 * A proxy whose answers wait one round trip, and then share one line. Chromium's own throttling would do for a page,
 * but it does not reach a worker's downloads.
 */
export async function openSlowLink(origin: string, { megabitsPerSecond, latencyMs }: LinkSpeed): Promise<SlowLink> {
  let bytes = 0;
  let lineFreeAt = 0;

  async function deliver(answer: IncomingMessage, response: ServerResponse): Promise<void> {
    const [body] = await Promise.all([buffer(answer), sleep(latencyMs)]);
    response.writeHead(answer.statusCode ?? 502, answer.headers);
    for (let at = 0; at < body.length && !response.destroyed; at += PACKET_BYTES) {
      const packet = body.subarray(at, at + PACKET_BYTES);
      const sentAt = Math.max(lineFreeAt, performance.now() - (at > 0 ? TIMER_SLACK_MS : 0));
      lineFreeAt = sentAt + (packet.length * 8) / (megabitsPerSecond * 1000);
      await sleep(Math.max(0, lineFreeAt - performance.now()));
      response.write(packet);
      bytes += packet.length;
    }
    response.end();
  }

  const server = createServer((incoming, response) => {
    const { method, headers, url } = incoming;
    const fail = (): unknown => response.destroy();
    const forwarded = request(origin + url, { method, headers }, (answer) => deliver(answer, response).catch(fail));
    incoming.pipe(forwarded.on('error', fail));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    bytes: () => bytes,
    close: () => server.close().closeAllConnections(),
  };
}
