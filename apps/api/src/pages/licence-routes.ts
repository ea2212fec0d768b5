import { LICENCES_FILE, type RegistryTool } from '@faceaura/api-schema';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { REVALIDATE } from '../http/cache-control';
import type { App } from '../http/create-app';

/** What the build wrote for each bundle that browsers get, but for the tools, whose releases carry their own. */
const BUNDLES = {
  'THE SITE': `shell/browser/${LICENCES_FILE}`,
  'ITS OFFLINE WORKER': `shell/browser/worker.${LICENCES_FILE}`,
  'THE MODELS AND THEIR RUNTIMES': `vision/${LICENCES_FILE}`,
};

export function licenceRoutes(app: App, distDir: string, siteUrl: string, tools: () => Promise<RegistryTool[]>): void {
  app.get(`/${LICENCES_FILE}`, async (_request, reply) => {
    const ofTools = (await tools()).flatMap(({ entry, integrity }) =>
      Object.keys(integrity)
        .filter((file) => file.endsWith(LICENCES_FILE))
        .map((file) => new URL(file, new URL(entry, siteUrl)).href),
    );
    const ofBundles = Object.entries(BUNDLES).map(
      async ([title, file]) => `${title}\n\n${await readFile(join(distDir, file), 'utf8')}`,
    );
    const parts = [
      'FaceAura serves the work of others, under the licences below.',
      `THE TOOLS\n\n${ofTools.join('\n')}\n`,
      ...(await Promise.all(ofBundles)),
    ];
    return reply.header('cache-control', REVALIDATE).send(parts.join('\n\n'));
  });
}
