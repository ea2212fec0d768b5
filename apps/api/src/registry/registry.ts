import type { CatalogueEntry, RegistryTool, ToolStatus } from '@faceaura/api-schema';
import type { App } from '../http/create-app';
import type { Services } from '../services/services';
import { controlRoutes } from './control-routes';
import { oversightRoutes } from './oversight-routes';
import { previewedAt } from './previews';
import { registryRoutes } from './registry-routes';
import { releaseFileRoutes } from './release-file-routes';
import { reportRoutes } from './report-routes';
import { forgetOldReporters } from './reporters';
import { seedBundled } from './seed-bundled';
import { catalogueEntry, pausedTools, servedTools, type ToolState } from './served-tools';
import { createToolCache } from './tool-cache';
import { toolStatus } from './tool-status';

const FORGET_EVERY_MS = 3_600_000;

export interface ToolRegistry {
  served(): Promise<RegistryTool[]>;
  /** The tools that the page at this path and query knows of. */
  catalogue(url?: string): Promise<CatalogueEntry[]>;
  paused(): Promise<CatalogueEntry[]>;
  statuses(): Promise<ToolStatus[]>;
}

/** The served tools. A preview link to a tool that is not on the site gets that tool too, or it would have no page. */
function catalogueFor(tools: readonly ToolState[], url: string): CatalogueEntry[] {
  const catalogue = servedTools(tools).map(catalogueEntry);
  const previewed = previewedAt(tools, url)?.built.manifest;
  return previewed && !catalogue.some(({ id }) => id === previewed.id)
    ? [...catalogue, catalogueEntry(previewed)]
    : catalogue;
}

/** Seeds the registry from the built remotes in `remotesDir`, and adds its routes. */
export async function startRegistry(app: App, services: Services, remotesDir: string): Promise<ToolRegistry> {
  const { db } = services;
  await seedBundled(db, remotesDir);
  const cache = await createToolCache(db, app.log);
  registryRoutes(app, cache);
  reportRoutes(app, services, cache);
  releaseFileRoutes(app, db, cache);
  controlRoutes(app, services, cache);
  oversightRoutes(app, services, cache);

  const forget = (): Promise<void> =>
    forgetOldReporters(db).catch((err) => app.log.warn({ err }, 'could not forget old load reports'));
  await forget();
  const timer = setInterval(forget, FORGET_EVERY_MS).unref();
  app.addHook('onClose', async () => clearInterval(timer));

  return {
    served: async () => servedTools(await cache.read()),
    catalogue: async (url = '/') => catalogueFor(await cache.read(), url),
    paused: async () => pausedTools(await cache.read()).map(catalogueEntry),
    statuses: async () => (await cache.read()).map(toolStatus),
  };
}
