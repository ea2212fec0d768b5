import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { ROOT, run } from './run.js';

/**
 * Builds what is stale; Nx restores the rest from its cache.
 * @returns {void}
 */
export function ensureBuild() {
  console.error(existsSync(join(ROOT, 'dist')) ? 'Building what has changed…' : 'Building, for a few minutes…');
  const bin = join(ROOT, 'node_modules/.bin');
  run(process.execPath, [join(bin, 'nx'), 'run-many', '--target=build', '--output-style=static'], {
    env: { PATH: `${bin}${delimiter}${process.env.PATH}` },
    quiet: true,
  });
}
