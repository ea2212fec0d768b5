// `npm run check:remotes`: runs the conformance checks on the last build of every remote in this checkout.
import { launchChromium } from '@faceaura/analyze';
import { distPath } from '@faceaura/build';
import { readdirSync } from 'node:fs';
import { readBuild } from '../build-release';
import { toolFolder } from '../locate';
import { findFaults, print } from './check';

const browser = await launchChromium();
try {
  for (const toolId of readdirSync(toolFolder(''))) {
    const faults = await findFaults(browser, toolId, readBuild(distPath('remotes', toolId)));
    print(toolId, Object.values(faults).flat());
  }
} finally {
  await browser.close();
}
