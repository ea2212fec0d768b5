// Readies a fresh clone: `node tools/bootstrap/prepare.js [chromium] [build | product | platform | lab]`. It always
// installs the packages; `product` builds only what the server needs, `platform` leaves out the remotes too, and `lab`
// builds the pages that run a tool without a server.
// Plain JavaScript on Node's own modules, since it runs before anything is installed.
// It writes to standard error only, so that the command after it owns standard output.
import { ensureBuild } from './build.js';
import { ensureChromium } from './chromium.js';
import { ensurePackages } from './packages.js';

const PLATFORM = ['api', 'shell', 'vision'];

const steps = process.argv.slice(2);

try {
  ensurePackages();
  if (steps.includes('chromium')) await ensureChromium();
  if (steps.includes('build')) ensureBuild();
  if (steps.includes('product')) ensureBuild([...PLATFORM, 'tag:app:remote']);
  if (steps.includes('platform')) ensureBuild(PLATFORM);
  if (steps.includes('lab')) ensureBuild(['analyze']);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}
