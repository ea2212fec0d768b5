import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';

/** Builds often end in a burst; one restart serves them all. */
const SETTLE_MS = 300;

export interface DevServer {
  /** Starts the server, or starts it anew on the latest build. */
  restart(): void;
}

/** Runs the built server `mainFile` for a developer. It ends with this process, and `onStop` then tidies up. */
export function createDevServer(mainFile: string, settings: Record<string, string>, onStop?: () => void): DevServer {
  let child: ChildProcess | undefined;
  let timer: NodeJS.Timeout | undefined;
  let lastChange = Promise.resolve();

  async function stop(): Promise<void> {
    if (child?.exitCode !== null || child.signalCode) return;
    child.kill();
    await once(child, 'exit');
  }

  async function startAnew(): Promise<void> {
    await stop();
    child = spawn(process.execPath, [mainFile], { env: { ...process.env, ...settings }, stdio: 'inherit' });
  }

  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.once(signal, async () => {
      clearTimeout(timer);
      await lastChange.then(stop);
      onStop?.();
      process.exit();
    });
  }

  return {
    restart() {
      clearTimeout(timer);
      timer = setTimeout(() => (lastChange = lastChange.then(startAnew)), SETTLE_MS);
    },
  };
}
