import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/**
 * Runs a command in the workspace root, with its output on standard error.
 * @param {string} command
 * @param {string[]} args
 * @param {{ env?: Record<string, string>, quiet?: boolean }} [options] `quiet` shows standard output only on failure.
 * @returns {void}
 */
export function run(command, args, { env = {}, quiet = false } = {}) {
  const { status, error, stdout } = spawnSync(command, args, {
    cwd: ROOT,
    env: { ...process.env, ...env },
    stdio: ['ignore', quiet ? 'pipe' : 2, 2],
    maxBuffer: Infinity,
    // On Windows npm is a batch file.
    shell: process.platform === 'win32' && command === 'npm',
  });
  if (status === 0) return;
  if (quiet) process.stderr.write(stdout ?? '');
  throw new Error(`"${[command, ...args].join(' ')}" failed${error ? `: ${error.message}` : '.'}`);
}
