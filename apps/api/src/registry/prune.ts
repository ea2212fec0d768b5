import { audit } from './audit-log';
import { readRecentLoads } from './load-counts';
import type { Change } from './release-actions';
import { choose } from './served-tools';
import { changeTool, readReleases } from './tool-store';

const TABLES = ['release_files', 'release_maps', 'release_crashes', 'release_loads', 'release_reporters'] as const;

/**
 * Deletes the files of all but the newest `keep` releases, and gives their versions. It spares what is served, the
 * fallback, and whatever a browser has reported on in the last seven days, since a tab may still have that open.
 */
export async function pruneReleases({ db, tool, actor }: Change, keep: number, dryRun: boolean): Promise<string[]> {
  let versions: string[] = [];
  await changeTool(db, tool, async (rollout, transaction) => {
    const releases = (await readReleases(transaction, tool)).filter(({ pruned }) => !pruned);
    const recentLoads = await readRecentLoads(transaction);
    const { fallback } = choose({ id: tool, rollout, releases, recentLoads });
    const needed = [rollout.stable, rollout.canary?.hash, rollout.lastStable, fallback?.built.hash];
    const old = releases
      .slice(keep)
      .map(({ built }) => ({ hash: built.hash, version: built.manifest.version, ...recentLoads(tool, built.hash) }))
      .filter(({ hash, loads, runs }) => !needed.includes(hash) && loads + runs === 0);
    versions = old.map(({ version }) => version);
    if (dryRun || old.length === 0) return rollout;

    const hashes = old.map(({ hash }) => hash);
    for (const table of TABLES) {
      await transaction.deleteFrom(table).where('tool_id', '=', tool).where('hash', 'in', hashes).execute();
    }
    const pruning = transaction.updateTable('releases').set('pruned', true);
    await pruning.where('tool_id', '=', tool).where('hash', 'in', hashes).execute();
    for (const version of versions) await audit(transaction, actor, { tool, action: 'prune', version });
    return { ...rollout, earlier: rollout.earlier.filter((hash) => !hashes.includes(hash)) };
  });
  return versions;
}
