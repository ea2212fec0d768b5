import { releaseKey, type CatalogueEntry, type Manifest, type Registry, type RegistryTool } from '@faceaura/api-schema';
import type { Database } from '../database/database';
import { fitsContract } from './check-publication';
import { mostlyFails } from './failure-rates';
import { readRecentLoads, type RecentLoadsOf } from './load-counts';
import { releasesFor, type Rollout } from './rollout';
import { loadable, type StoredRelease } from './tool-store';

/** Who asks: the browser's rollout bucket, and the contract version of its page. */
interface Asker {
  bucket?: number;
  contract?: string;
}

/** One tool, with all that decides what a browser gets. */
export interface ToolState {
  id: string;
  rollout: Rollout;
  secret: string;
  /** Newest first. A pruned one is here only if it is revoked, since browsers must still be told to drop it. */
  releases: StoredRelease[];
  recentLoads: RecentLoadsOf;
}

export async function readTools(db: Database): Promise<ToolState[]> {
  // Rollouts first: releases are only ever added, so each one that a rollout names is in the second answer.
  const tools = await db.selectFrom('tools').selectAll().orderBy('id').execute();
  const releases = await db.selectFrom('releases').selectAll().orderBy('position', 'desc').execute();
  const recentLoads = await readRecentLoads(db);
  return tools.map((tool) => ({
    ...tool,
    releases: releases.filter(
      (release) => release.tool_id === tool.id && (!release.pruned || isRevoked(tool, release)),
    ),
    recentLoads,
  }));
}

/** What a browser in this bucket loads, and what it loads if that fails: the latest earlier release that works. */
export function choose(
  tool: Omit<ToolState, 'secret'>,
  { bucket, contract }: Asker = {},
): { release?: StoredRelease; fallback?: StoredRelease } {
  const [release, ...others] = releasesFor(tool.rollout, bucket)
    .flatMap((hash) => tool.releases.find(({ built }) => built.hash === hash) ?? [])
    .filter(({ built }) => fitsContract(built, contract));
  const fallback = others.find(({ built }) => !mostlyFails(tool.recentLoads(tool.id, built.hash))) ?? others[0];
  return { release, fallback };
}

export function registryEntry(release: StoredRelease, fallback?: StoredRelease): RegistryTool {
  return { ...release.built.manifest, ...loadable(release), fallback: fallback && loadable(fallback) };
}

/** The enabled tools in menu order, as a browser in this bucket gets them; without one, the stable releases. */
export function servedTools(tools: readonly ToolState[], asker?: Asker): RegistryTool[] {
  return tools
    .filter(({ rollout }) => rollout.enabled)
    .flatMap((tool) => {
      const { release, fallback } = choose(tool, asker);
      if (!release) return [];
      const isCanary = release.built.hash === tool.rollout.canary?.hash;
      return { ...registryEntry(release, fallback), ...(isCanary && { isCanary }) };
    })
    .sort((a, b) => a.menuPosition - b.menuPosition);
}

export function isRevoked({ rollout }: Pick<ToolState, 'rollout'>, { built }: StoredRelease): boolean {
  return rollout.revoked?.includes(built.manifest.version) ?? false;
}

/** The tools that have been on the site and are not now, as visitors last knew them. */
export function pausedTools(tools: readonly ToolState[]): Manifest[] {
  return tools
    .filter((tool) => !tool.rollout.enabled || !choose(tool).release)
    .flatMap(({ rollout: { stable, lastStable }, releases }) =>
      releases.filter(({ built }) => built.hash === (stable ?? lastStable)).map(({ built }) => built.manifest),
    );
}

/** What a browser in this bucket is to load, and what it must give up if it holds it. */
export function registryFor(tools: readonly ToolState[], asker: Asker): Registry {
  const paused = pausedTools(tools).map(({ id }) => id);
  const revoked = tools.flatMap((tool) =>
    tool.releases.filter((release) => isRevoked(tool, release)).map((release) => releaseKey(loadable(release))),
  );
  return {
    tools: servedTools(tools, asker),
    ...(paused.length > 0 && { paused }),
    ...(revoked.length > 0 && { revoked }),
  };
}

export function catalogueEntry(manifest: Manifest): CatalogueEntry {
  const { id, icon, category, menuPosition, inMenu, consultation, title, description, figures } = manifest;
  return { id, icon, category, menuPosition, inMenu, consultation, title, description, figures };
}
