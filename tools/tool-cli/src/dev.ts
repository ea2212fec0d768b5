import { createDevServer, distPath, IS_PLATFORM_CHECKOUT, loadConfigs, watch, WORKSPACE } from '@faceaura/build';
import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { existingToolFolder } from './locate';

/** A developer scans far more often than a guest may. */
const DEV_DAILY_SCANS = '10000';

/** The platform's built server, which brings the real shell, uploader, vision worker and results page. */
function platformServer(): string {
  if (IS_PLATFORM_CHECKOUT) {
    execFileSync(process.execPath, [join(WORKSPACE, 'tools/bootstrap/prepare.js'), 'platform'], { stdio: 'inherit' });
    return distPath('api/main.js');
  }
  const installed = join(WORKSPACE, 'node_modules/faceaura/dist/api/main.js');
  if (existsSync(installed)) return installed;
  throw new Error('"dev" runs the tool inside the platform. Install the faceaura tarball beside the others.');
}

/** Serves the platform with this tool alone, on data that is thrown away, and rebuilds the tool on change. */
export async function dev(toolId: string): Promise<void> {
  const toolRoot = existingToolFolder(toolId);
  const mainFile = platformServer();
  const scratch = mkdtempSync(join(tmpdir(), 'faceaura-dev-'));
  const settings = {
    DATA_DIR: join(scratch, 'data'),
    REMOTES_DIR: join(scratch, 'remotes'),
    GUEST_DAILY_SCANS: DEV_DAILY_SCANS,
    // A shell that holds production settings must not send a draft to the production database.
    DATABASE_URL: '',
    SUPABASE_URL: '',
    SUPABASE_PUBLISHABLE_KEY: '',
    SUPABASE_SECRET_KEY: '',
    SITE_URL: '',
  };
  const server = createDevServer(mainFile, settings, () => rmSync(scratch, { recursive: true, force: true }));

  for (const config of await loadConfigs(toolRoot, { outDir: join(settings.REMOTES_DIR, toolId) })) {
    await watch(config, (failure) => {
      if (failure) return console.error(failure.message);
      console.error(`Built ${toolId}. Open or reload /ai-tools/${toolId} at the address below.`);
      server.restart();
    });
  }
}
