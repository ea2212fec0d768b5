import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, run } from './run.js';

/**
 * @param {string} file A lock file, relative to the root.
 * @returns {Record<string, { version?: string, optional?: boolean, devOptional?: boolean }>}
 */
function lockedPackages(file) {
  const path = join(ROOT, file);
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')).packages : {};
}

/**
 * Installs the packages unless npm's record of node_modules already matches the lock file.
 * @returns {void}
 */
export function ensurePackages() {
  const installed = lockedPackages('node_modules/.package-lock.json');
  const locked = Object.entries(lockedPackages('package-lock.json'));
  const upToDate = locked.every(
    ([path, { version, optional, devOptional }]) =>
      path === '' || optional || devOptional || installed[path]?.version === version,
  );
  if (upToDate) return;

  console.error(`Installing ${locked.filter(([, { optional }]) => !optional).length} packages…`);
  // No package needs its install script, and Cypress's would download an app that only `npm run cypress` uses.
  run('npm', ['ci', '--include=dev', '--ignore-scripts', '--no-audit', '--loglevel=error']);
}
