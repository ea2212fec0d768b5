import { test as base } from '@playwright/test';
import { once } from 'node:events';
import { createServer, request, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';

type Tamper = (body: Buffer, answer: IncomingMessage, response: ServerResponse) => void;

/**
 * Stands between the browser and the server, as a network does. Playwright's own interception
 * switches the HTTP cache off, and these tests are about what that cache keeps.
 */
export interface Relay {
  url: string;
  /** Each file under /vision/ that crossed the wire, with its compressed size. */
  visionFiles: { path: string; bytes: number }[];
  /** Spoils the files whose path has this part, until it is called again. */
  spoil(part?: string, tamper?: Tamper): void;
}

const FOR_EVER = 'public, max-age=31536000, immutable';

export const asWebPage: Tamper = (_body, _answer, response) =>
  response.writeHead(200, { 'content-type': 'text/html', 'cache-control': FOR_EVER }).end('<h1>Hotel Wi-Fi</h1>');

export const cutShort: Tamper = (body, answer, response) => {
  const half = body.subarray(0, body.length / 2);
  response.writeHead(200, { ...answer.headers, 'content-length': half.length }).end(half);
};

export const withWrongBytes =
  (size: number): Tamper =>
  (_body, _answer, response) =>
    response.writeHead(200, { 'cache-control': FOR_EVER }).end(Buffer.alloc(size));

export const stalledHalfWay: Tamper = (body, answer, response) =>
  response.writeHead(200, answer.headers).write(body.subarray(0, body.length / 2));

export const test = base.extend<{ relay: Relay }>({
  async relay({ baseURL }, use) {
    const visionFiles: Relay['visionFiles'] = [];
    let spoiled: { part?: string; tamper?: Tamper } = {};
    const server = createServer((incoming, response) => {
      const { method, headers, url: path = '/' } = incoming;
      const forwarded = request(baseURL + path, { method, headers }, async (answer) => {
        const body = await buffer(answer);
        if (path.startsWith('/vision/')) visionFiles.push({ path, bytes: body.length });
        if (spoiled.part && path.includes(spoiled.part)) spoiled.tamper!(body, answer, response);
        else response.writeHead(answer.statusCode!, answer.headers).end(body);
      });
      incoming.pipe(forwarded.on('error', () => response.destroy()));
    }).listen(0, '127.0.0.1');
    await once(server, 'listening');
    await use({
      url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
      visionFiles,
      spoil: (part, tamper) => (spoiled = { part, tamper }),
    });
    server.closeAllConnections();
    server.close();
  },
});
