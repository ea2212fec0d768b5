import type { PublicSettings } from '@faceaura/api-schema';
import fastifyStatic from '@fastify/static';
import { join } from 'node:path';
import { createApi } from './api';
import { fileRoutes } from './files/file-routes';
import type { App } from './http/create-app';
import { createLogger } from './http/logger';
import { loadRenderer, readVisionWorkerUrl } from './pages/built-shell';
import { pageRoutes } from './pages/page-routes';
import { bundledRegistry } from './registry/bundled-registry';
import { readCatalogue } from './registry/registry';
import { registryRoutes } from './registry/registry-routes';
import { openServices } from './services';
import type { Settings } from './settings/settings';

/** The whole product, not yet listening. `distDir` holds the built shell, vision worker and remotes. */
export async function createServer(settings: Settings, distDir: string): Promise<App> {
  const { siteUrl, guestDailyScans, freeDailyScans, blogUrl, contact } = settings;
  const visionWorkerUrl = readVisionWorkerUrl(distDir);
  const logger = createLogger(settings.logLevel);
  const services = await openServices(settings, logger);
  const publicSettings: PublicSettings = {
    siteUrl,
    guestDailyScans,
    freeDailyScans,
    blogUrl,
    contact,
    visionWorkerUrl,
    auth: services.publicAuth,
  };
  const registry = await bundledRegistry(join(distDir, 'remotes'));

  const app = await createApi(services, logger);
  await app.register(fastifyStatic, { serve: false, preCompressed: true, cacheControl: false, index: false });
  registryRoutes(app, registry);
  fileRoutes(app, distDir);
  pageRoutes(app, {
    renderer: {
      render: (url, site) => loadRenderer(distDir).render(url, site),
      sitemap: (site) => loadRenderer(distDir).sitemap(site),
    },
    browserDir: join(distDir, 'shell/browser'),
    siteData: async () => ({ settings: publicSettings, catalogue: await readCatalogue(registry) }),
  });
  return app;
}
