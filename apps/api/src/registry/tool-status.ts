import type { ReleaseStatus, ToolStatus } from '@faceaura/api-schema';
import { rateOf } from './failure-rates';
import { stateOf } from './rollout';
import { choose, isRevoked, type ToolState } from './served-tools';
import { loadable, withVersion, type StoredRelease } from './tool-store';

function standing(tool: ToolState, release: StoredRelease): Pick<ReleaseStatus, 'role' | 'percent'> {
  const { enabled, stable, canary } = tool.rollout;
  const { hash } = release.built;
  const served = (percent: number): number => (enabled ? percent : 0);
  if (hash === canary?.hash) return { role: 'canary', percent: served(canary.percent) };
  if (hash === stable) return { role: 'stable', percent: served(100 - (canary?.percent ?? 0)) };
  return { role: release === choose(tool).fallback ? 'fallback' : 'idle', percent: 0 };
}

function releaseStatus(tool: ToolState, release: StoredRelease): ReleaseStatus {
  const { hash, manifest } = release.built;
  const recent = tool.recentLoads(tool.id, hash);
  const { loads, failures, totalMs } = recent;
  const { tries: runs, failed: faults } = rateOf(recent, 'runs');
  return {
    version: manifest.version,
    hash,
    owner: manifest.owner,
    source: release.source,
    entry: loadable(release).entry,
    publishedAt: release.published_at.toISOString(),
    ...standing(tool, release),
    revoked: isRevoked(tool, release),
    loads,
    failures,
    runs,
    faults,
    meanLoadMs: loads > failures ? Math.round(totalMs / (loads - failures)) : undefined,
  };
}

/** An idle build that a newer one of the same version has replaced cannot be promoted, so it is left out. */
export function toolStatus(tool: ToolState): ToolStatus {
  const releases = tool.releases
    .filter(({ pruned }) => !pruned)
    .map((release) => releaseStatus(tool, release))
    .filter(({ role, version, hash }) => role !== 'idle' || withVersion(tool.releases, version)?.built.hash === hash);
  return { id: tool.id, enabled: tool.rollout.enabled, state: stateOf(tool.rollout), releases };
}
