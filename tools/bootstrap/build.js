import { existsSync, readdirSync, rmSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { ROOT, run } from './run.js';

/**
 * The server takes every built remote as a tool, so one whose source has been deleted must go too.
 * @returns {void}
 */
function removeOrphanedRemotes() {
  const built = join(ROOT, 'dist/remotes');
  for (const id of existsSync(built) ? readdirSync(built) : []) {
    if (!existsSync(join(ROOT, 'apps/remotes', id))) rmSync(join(built, id), { recursive: true });
  }
}

/**
 * Builds what is stale; Nx restores the rest from its cache.
 * @param {string[]} [projects] All of them, unless named.
 * @returns {void}
 */
export function ensureBuild(projects) {
  console.error(existsSync(join(ROOT, 'dist')) ? 'Building what has changed…' : 'Building…');
  removeOrphanedRemotes();
  const chosen = projects ? [`--projects=${projects.join(',')}`] : [];
  const bin = join(ROOT, 'node_modules/.bin');
  run(process.execPath, [join(bin, 'nx'), 'run-many', '--target=build', '--output-style=static', ...chosen], {
    env: { PATH: `${bin}${delimiter}${process.env.PATH}` },
    quiet: true,
  });
}
