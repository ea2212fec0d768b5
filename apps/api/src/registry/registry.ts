import type { CatalogueEntry } from '@faceaura/api-schema';
import type { App } from '../http/create-app';
import type { Services } from '../services';
import { controlRoutes } from './control-routes';
import { oversightRoutes } from './oversight-routes';
import { catalogueFor } from './pinning';
import { registryRoutes } from './registry-routes';
import { releaseFileRoutes } from './release-file-routes';
import { seedBundled } from './seed-bundled';
import { createToolCache } from './tool-cache';

export interface ToolRegistry {
  /** The tools that the page at this path and query knows of. */
  catalogue(url?: string): Promise<CatalogueEntry[]>;
}

/** Seeds the registry from the built remotes in `remotesDir`, and adds its routes. */
export async function startRegistry(app: App, services: Services, remotesDir: string): Promise<ToolRegistry> {
  const { db } = services;
  await seedBundled(db, remotesDir);
  const cache = await createToolCache(db, app.log);
  registryRoutes(app, db, cache);
  releaseFileRoutes(app, db);
  controlRoutes(app, services, cache);
  oversightRoutes(app, services, cache);
  return { catalogue: async (url = '/') => catalogueFor(await cache.read(), url) };
}
