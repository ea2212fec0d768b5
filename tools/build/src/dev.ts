// `npm run dev`: serves the product, and rebuilds the shell, the API and the remotes on change.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { loadConfigs, watch } from './compile';
import { createDevServer } from './dev-server';
import { distPath, WORKSPACE } from './paths';

const remotes = readdirSync(join(WORKSPACE, 'apps/remotes')).map((id) => `apps/remotes/${id}`);
const server = createDevServer(distPath('api/main.js'), {});
let isWatchingAll = false;

console.error('Starting the watchers…');
for (const project of ['apps/api', 'apps/shell', 'libs/vision', ...remotes]) {
  for (const config of await loadConfigs(join(WORKSPACE, project))) {
    await watch(config, (failure) => {
      if (failure) console.error(`${project} failed to build:\n${failure.message}`);
      if (failure || !isWatchingAll) return;
      console.error(`Rebuilt ${project}.`);
      server.restart();
    });
  }
}
isWatchingAll = true;
server.restart();
