import { startServer, type RunningServer } from '@faceaura/test-support';
import { test as base } from '@playwright/test';
import { once } from 'node:events';
import { rm } from 'node:fs/promises';
import { createServer, request, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { makeNextBuild } from './next-build';

/** What becomes of a request in place of its answer. */
type Fault = (response: ServerResponse) => void;

export const dropped: Fault = (response) => response.destroy();
export const unanswered: Fault = () => undefined;
export const badGateway: Fault = (response) => response.writeHead(502).end('Bad Gateway');
export const hotelPage: Fault = (response) =>
  response.writeHead(200, { 'content-type': 'text/html', 'cache-control': 'max-age=9999' }).end('<h1>Hotel Wi-Fi</h1>');

/** The way from the browser to the server. Unlike Playwright's routes and offline mode, it binds service workers too. */
export interface Network {
  /** The site's address, as the browser knows it. */
  url: string;
  /** The server behind it. Change it, and the site has been deployed anew. */
  server: string;
  /** Each path that was asked for, in order. */
  asked: string[];
  fail(fault: Fault, paths?: RegExp): void;
  /** Ends the fault, and drops the requests that it left unanswered. */
  mend(): void;
}

export const test = base.extend<{ network: Network }, { nextServer: RunningServer }>({
  async network({ baseURL }, use) {
    let trouble: { fault: Fault; paths: RegExp } | undefined;
    const troubled: ServerResponse[] = [];
    const relay = createServer((incoming, response) => {
      const { method, headers, url: path = '/' } = incoming;
      network.asked.push(path);
      if (trouble?.paths.test(path)) {
        troubled.push(response);
        return trouble.fault(response);
      }
      const forwarded = request(network.server + path, { method, headers }, (answer) =>
        answer.pipe(response.writeHead(answer.statusCode!, answer.headers)),
      );
      incoming.pipe(forwarded.on('error', () => response.destroy()));
    }).listen(0, '127.0.0.1');
    await once(relay, 'listening');
    const network: Network = {
      url: `http://127.0.0.1:${(relay.address() as AddressInfo).port}`,
      server: baseURL!,
      asked: [],
      fail: (fault, paths = /^/) => void (trouble = { fault, paths }),
      mend() {
        trouble = undefined;
        for (const response of troubled.splice(0)) if (!response.writableEnded) response.destroy();
      },
    };
    await use(network);
    relay.closeAllConnections();
    relay.close();
  },

  /** A server on the next build of the product, with a registry of its own. */
  nextServer: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const build = await makeNextBuild();
      const server = await startServer({}, join(build, 'api/main.js'));
      await use(server);
      await server.stop();
      await rm(build, { recursive: true });
    },
    { scope: 'worker', timeout: 180_000 },
  ],
});
