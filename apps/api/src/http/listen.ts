import { setTimeout as sleep } from 'node:timers/promises';
import type { Settings } from '../settings/settings';
import { exitWith, StartError } from '../settings/start-error';
import type { App } from './create-app';

/** Calls under way get this long to finish. */
const SHUTDOWN_GRACE_MS = 8000;

const SETTING_AT_FAULT: Record<string, string> = {
  EADDRINUSE: 'PORT is in use by another program',
  EACCES: 'PORT needs rights that this user lacks',
  EADDRNOTAVAIL: 'HOST is not an address of this machine',
  ENOTFOUND: 'HOST is not a known name',
};

/**
 * Serves until a signal asks the process to stop. After SIGTERM it first drains: it fails its health check, and answers
 * everything else. Then, or at once after SIGINT, it finishes the calls under way and closes what it opened.
 */
export async function listen(app: App, { host, port, drainSeconds }: Settings): Promise<void> {
  let isStopping = false;
  app.addHook('onRequest', async ({ routeOptions }, reply) => {
    if (isStopping && routeOptions.url === '/api/health')
      await reply.status(503).send({ message: 'This copy is stopping.' });
  });
  // A proxy gives up its idle connections, and so loses no request on one that is about to be closed.
  app.addHook('onSend', async (_request, reply) => void (isStopping && reply.header('connection', 'close')));

  try {
    await app.listen({ host, port });
  } catch (error) {
    await app.close();
    const fault = SETTING_AT_FAULT[(error as NodeJS.ErrnoException).code ?? ''];
    throw fault ? new StartError(`${fault} (${host}:${port}).`) : error;
  }

  for (const [signal, seconds] of Object.entries({ SIGINT: 0, SIGTERM: drainSeconds })) {
    process.on(signal, async () => {
      isStopping = true;
      await sleep(seconds * 1000);
      setTimeout(() => app.server.closeAllConnections(), SHUTDOWN_GRACE_MS);
      app.close().then(() => process.exit(0), exitWith);
    });
  }
}
