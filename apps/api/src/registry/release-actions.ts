import { isDeepStrictEqual } from 'node:util';
import { CONTRACT_VERSION } from '@faceaura/api-schema';
import type { Database } from '../database/database';
import { HttpError } from '../http/http-error';
import { audit, type Actor } from './audit-log';
import { fitsContract, type NewRelease } from './check-publication';
import { promote, rollBack } from './rollout';
import { changeTool, ensureTool, insertRelease, readReleases, withVersion } from './tool-store';

/** Who changes which tool. */
export interface Change {
  db: Database;
  tool: string;
  actor: Actor;
}

/** Adds a release without serving it. Publishing the very same release again changes nothing, so a job may be rerun. */
export async function publishRelease({ db, tool, actor }: Change, release: NewRelease): Promise<void> {
  const { manifest, hash } = release.built;
  await ensureTool(db, tool);
  await changeTool(db, tool, async (rollout, transaction) => {
    const releases = await readReleases(transaction, tool);
    const existing = releases.find(({ built }) => built.hash === hash) ?? withVersion(releases, manifest.version);
    if (!existing) {
      await insertRelease(transaction, release, release.url ? 'hosted' : 'uploaded');
      await audit(transaction, actor, { tool, action: 'publish', version: manifest.version });
    } else if (!isDeepStrictEqual(existing.built, release.built)) {
      const published = `${tool} ${existing.built.manifest.version} is published already, with other bytes.`;
      throw new HttpError(409, `${published} A release never changes: give this one a new version.`);
    } else if (existing.url !== (release.url ?? null)) {
      const place = existing.url ?? 'this server';
      throw new HttpError(409, `${tool} ${manifest.version} is served from ${place}. To move it, use a new version.`);
    }
    return rollout;
  });
}

export function promoteRelease({ db, tool, actor }: Change, version: string, percent: number): Promise<void> {
  return changeTool(db, tool, async (rollout, transaction) => {
    const built = withVersion(await readReleases(transaction, tool), version)?.built;
    if (!built) throw new HttpError(404, `${tool} ${version} has not been published.`);
    if (!fitsContract(built)) {
      const needs = `${tool} ${version} needs contract ${built.manifest.contract}`;
      throw new HttpError(409, `${needs}, and this shell implements ${CONTRACT_VERSION}.`);
    }
    await audit(transaction, actor, { tool, action: 'promote', version, percent });
    return promote(rollout, built.hash, percent);
  });
}

export function rollBackTool({ db, tool, actor }: Change): Promise<void> {
  return changeTool(db, tool, async (rollout, transaction) => {
    const rolledBack = rollBack(rollout);
    const served = (await readReleases(transaction, tool)).find(({ built }) => built.hash === rolledBack.stable);
    await audit(transaction, actor, { tool, action: 'rollback', version: served?.built.manifest.version });
    return rolledBack;
  });
}

export function setToolEnabled({ db, tool, actor }: Change, enabled: boolean): Promise<void> {
  return changeTool(db, tool, async (rollout, transaction) => {
    if (rollout.enabled === enabled) return rollout;
    await audit(transaction, actor, { tool, action: enabled ? 'enable' : 'disable' });
    return { ...rollout, enabled };
  });
}
