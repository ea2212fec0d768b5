// npm's `prepare` script, the only one that runs both for `npm pack` and for an install from a git URL.
// It also runs after a plain install in the checkout, which should not wait for a build.
import { realpathSync } from 'node:fs';
import { sep } from 'node:path';
import { ensureBuild } from './build.js';
import { ensurePackages } from './packages.js';
import { ROOT } from './run.js';

const isPacking = ['pack', 'publish'].includes(process.env.npm_command ?? '');
const isInCheckout = (realpathSync(process.env.INIT_CWD ?? '.') + sep).startsWith(realpathSync(ROOT) + sep);

if (isPacking || !isInCheckout) {
  ensurePackages();
  ensureBuild();
}
