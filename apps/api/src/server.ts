import type { PublicSettings } from '@faceaura/api-schema';
import fastifyStatic from '@fastify/static';
import { join } from 'node:path';
import { analyticsRoutes } from './analytics/analytics-routes';
import { countReportsShown } from './analytics/reports-shown';
import { createApi } from './api';
import { fileRoutes, readBuildName } from './files/file-routes';
import type { App } from './http/create-app';
import { createLogger } from './http/logger';
import { metricsRoutes } from './metrics/metrics-routes';
import { openServices } from './open-services';
import { loadRenderer, readVisionWorkerUrl } from './pages/built-shell';
import { licenceRoutes } from './pages/licence-routes';
import { liveFigure } from './pages/live-figure';
import { pageRoutes } from './pages/page-routes';
import { startRegistry } from './registry/registry';
import { reviewRoutes } from './reviews/review-routes';
import { readRatings } from './reviews/review-store';
import type { Settings } from './settings/settings';

const RATINGS_KEEP_MS = 5000;
/** Each new count makes every cached page stale. */
const REPORT_COUNT_KEEP_MS = 60_000;

/** The whole product, not yet listening. `distDir` holds the built shell, vision worker and remotes. */
export async function createServer(settings: Settings, distDir: string): Promise<App> {
  const { siteUrl, guestDailyScans, freeDailyScans, blogUrl, contact } = settings;
  const renderer = loadRenderer(distDir);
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

  const app = await createApi(services, logger);
  await app.register(fastifyStatic, { serve: false, preCompressed: true, cacheControl: false, index: false });
  const registry = await startRegistry(app, services, settings.remotesDir ?? join(distDir, 'remotes'));
  const ratings = liveFigure(() => readRatings(services.db), RATINGS_KEEP_MS);
  const reportCount = liveFigure(() => countReportsShown(services.db), REPORT_COUNT_KEEP_MS);
  licenceRoutes(app, distDir, siteUrl, registry.served);
  reviewRoutes(app, services, () => registry.catalogue());
  analyticsRoutes(app, services, async () =>
    renderer.countedPages({ settings: publicSettings, catalogue: await registry.catalogue() }),
  );
  if (settings.metricsToken) {
    metricsRoutes(app, { token: settings.metricsToken, build: readBuildName(distDir), statuses: registry.statuses });
  }
  await fileRoutes(app, services, distDir);
  pageRoutes(app, {
    renderer,
    browserDir: join(distDir, 'shell/browser'),
    siteData: async (url) => ({
      settings: publicSettings,
      catalogue: await registry.catalogue(url),
      paused: await registry.paused(),
      ratings: await ratings(),
      reportCount: await reportCount(),
    }),
  });
  return app;
}
