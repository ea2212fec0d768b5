import type { PublicSettings } from '@faceaura/api-schema';
import { join } from 'node:path';
import { fileRoutes } from './files/file-routes';
import { healthRoutes } from './health/health-routes';
import { createApp, type App } from './http/create-app';
import { createLogger } from './http/logger';
import { loadRenderer, readVisionWorkerUrl } from './pages/built-shell';
import { pageRoutes } from './pages/page-routes';
import { bundledRegistry } from './registry/bundled-registry';
import { readCatalogue } from './registry/registry';
import { registryRoutes } from './registry/registry-routes';
import type { Settings } from './settings/settings';

/** The whole product, not yet listening. `distDir` holds the built shell, vision worker and remotes. */
export async function createServer(settings: Settings, distDir: string): Promise<App> {
  const { siteUrl, guestDailyScans, freeDailyScans, blogUrl, contact } = settings;
  const visionWorkerUrl = readVisionWorkerUrl(distDir);
  const publicSettings: PublicSettings = {
    siteUrl,
    guestDailyScans,
    freeDailyScans,
    blogUrl,
    contact,
    visionWorkerUrl,
  };
  const registry = await bundledRegistry(join(distDir, 'remotes'));

  const app = await createApp(settings, createLogger(settings.logLevel));
  healthRoutes(app);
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
