// Readies a fresh clone: `node tools/bootstrap/prepare.js [chromium] [build | platform]`. It always installs
// the packages; `platform` builds all but the remotes.
// Plain JavaScript on Node's own modules, since it runs before anything is installed.
// It writes to standard error only, so that the command after it owns standard output.
import { ensureBuild } from './build.js';
import { ensureChromium } from './chromium.js';
import { ensurePackages } from './packages.js';

const steps = process.argv.slice(2);

try {
  ensurePackages();
  if (steps.includes('chromium')) await ensureChromium();
  if (steps.includes('build')) ensureBuild();
  if (steps.includes('platform')) ensureBuild(['api', 'shell', 'vision']);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}
