import { distPath } from '../../build/src/paths';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const START_LIMIT_MS = 120_000;
/** V8 otherwise spends a third of a start on optimising PGlite's code, most of which never runs again. */
const SHORT_LIVED = '--wasm-tiering-budget=200000000';

export interface RunningServer {
  url: string;
  dataDir: string;
  /** All that the server has printed so far. */
  output(): string;
  /** Ends the process, and removes its data unless the caller chose the folder. */
  stop(signal?: NodeJS.Signals): Promise<void>;
}

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

async function isHealthy(url: string): Promise<boolean> {
  return fetch(`${url}/api/health`).then(
    (response) => response.ok,
    () => false,
  );
}

/** Starts the built server, or an installed copy, on loopback. Rejects with its output if it stops instead. */
export async function startServer(
  settings: Record<string, string> = {},
  script = distPath('api/main.js'),
): Promise<RunningServer> {
  const port = settings.PORT ?? String(await freePort());
  const dataDir = settings.DATA_DIR ?? (await mkdtemp(join(tmpdir(), 'faceaura-')));
  const child = spawn(process.execPath, [SHORT_LIVED, script], {
    env: { PATH: process.env.PATH, PORT: port, DATA_DIR: dataDir, ...settings },
  });
  const closed = once(child, 'close');
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (output += chunk));

  const server: RunningServer = {
    url: `http://127.0.0.1:${port}`,
    dataDir,
    output: () => output,
    async stop(signal = 'SIGTERM') {
      child.kill(signal);
      await closed;
      if (!settings.DATA_DIR) await rm(dataDir, { recursive: true, force: true });
    },
  };

  const deadline = Date.now() + START_LIMIT_MS;
  while (!(await isHealthy(server.url))) {
    if (child.exitCode !== null || Date.now() > deadline) {
      await server.stop('SIGKILL');
      throw new Error(`The server did not start:\n${output}`);
    }
    await sleep(100);
  }
  return server;
}
