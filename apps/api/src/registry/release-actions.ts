import { isDeepStrictEqual } from 'node:util';
import { CONTRACT_VERSION, type Preview } from '@faceaura/api-schema';
import type { Database } from '../database/database';
import { HttpError } from '../http/http-error';
import { audit, type Actor } from './audit-log';
import { fitsContract, type NewRelease } from './check-publication';
import { previewLink } from './previews';
import { forgetReportersOf } from './reporters';
import { promote, revoke, rollBack, stateOf, type Rollout } from './rollout';
import { changeTool, ensureTool, insertRelease, readReleases, withVersion, type StoredRelease } from './tool-store';

/** Who changes which tool. */
export interface Change {
  db: Database;
  tool: string;
  actor: Actor;
  /** The state that the actor saw. */
  expect?: string;
}

function unpublished(tool: string, version: string): HttpError {
  return new HttpError(404, `${tool} ${version} has not been published.`);
}

function refuseRevoked(tool: string, { revoked }: Rollout, version: string): void {
  if (revoked?.includes(version)) {
    throw new HttpError(409, `${tool} ${version} has been revoked, and never runs again. Publish a new version.`);
  }
}

/** Adds a release without serving it. Publishing the very same release again changes nothing, so a job may be rerun. */
export async function publishRelease({ db, tool, actor }: Change, release: NewRelease): Promise<void> {
  const { manifest, hash } = release.built;
  await ensureTool(db, tool);
  await changeTool(db, tool, async (rollout, transaction) => {
    refuseRevoked(tool, rollout, manifest.version);
    const releases = await readReleases(transaction, tool);
    const existing = releases.find(({ built }) => built.hash === hash) ?? withVersion(releases, manifest.version);
    if (existing && !isDeepStrictEqual(existing.built, release.built)) {
      const published = `${tool} ${existing.built.manifest.version} is published already, with other bytes.`;
      throw new HttpError(409, `${published} A release never changes: give this one a new version.`);
    }
    if (existing && existing.url !== (release.url ?? null)) {
      const place = existing.url ?? 'this server';
      throw new HttpError(409, `${tool} ${manifest.version} is served from ${place}. To move it, use a new version.`);
    }
    if (!existing || existing.pruned) {
      await insertRelease(transaction, release, release.url ? 'hosted' : 'uploaded');
      await audit(transaction, actor, { tool, action: 'publish', version: manifest.version });
    }
    return rollout;
  });
}

/** Makes a change under the tool's lock, unless the rollout has moved since the caller looked. */
function changeRollout(
  { db, tool, expect }: Change,
  change: (rollout: Rollout, transaction: Database) => Promise<Rollout>,
): Promise<void> {
  return changeTool(db, tool, (rollout, transaction) => {
    if (expect !== undefined && expect !== stateOf(rollout)) {
      throw new HttpError(409, `${tool} has changed since you looked, so nothing was done. Look again first.`);
    }
    return change(rollout, transaction);
  });
}

/** The release of this version, if it may be served or previewed. */
async function runnable(db: Database, tool: string, rollout: Rollout, version: string): Promise<StoredRelease> {
  const release = withVersion(await readReleases(db, tool), version);
  if (!release) throw unpublished(tool, version);
  refuseRevoked(tool, rollout, version);
  if (release.pruned) throw new HttpError(409, `${tool} ${version} has been pruned. Publish the same source again.`);
  if (!fitsContract(release.built)) {
    const needs = `${tool} ${version} needs contract ${release.built.manifest.contract}`;
    throw new HttpError(409, `${needs}, and this shell implements ${CONTRACT_VERSION}.`);
  }
  return release;
}

export async function previewRelease({ db, tool, actor }: Change, version: string, hours: number): Promise<Preview> {
  const row = db.selectFrom('tools').selectAll().where('id', '=', tool);
  const { rollout, secret } = await row.executeTakeFirstOrThrow(() => unpublished(tool, version));
  const release = await runnable(db, tool, rollout, version);
  if (!rollout.enabled) throw new HttpError(409, `${tool} is disabled, so no link runs it. Enable it first.`);
  await audit(db, actor, { tool, action: 'preview', version });
  return previewLink(secret, release, hours);
}

export function promoteRelease(change: Change, version: string, percent: number): Promise<void> {
  const { tool, actor } = change;
  return changeRollout(change, async (rollout, transaction) => {
    const { hash } = (await runnable(transaction, tool, rollout, version)).built;
    if (percent < 100 && rollout.canary?.hash !== hash) await forgetReportersOf(transaction, tool, hash);
    await audit(transaction, actor, { tool, action: 'promote', version, percent });
    return promote(rollout, hash, percent);
  });
}

export function rollBackTool(change: Change): Promise<void> {
  const { tool, actor } = change;
  return changeRollout(change, async (rollout, transaction) => {
    const rolledBack = rollBack(rollout);
    const served = (await readReleases(transaction, tool)).find(({ built }) => built.hash === rolledBack.stable);
    await audit(transaction, actor, { tool, action: 'rollback', version: served?.built.manifest.version });
    return rolledBack;
  });
}

export function revokeRelease(change: Change, version: string): Promise<void> {
  const { tool, actor } = change;
  return changeRollout(change, async (rollout, transaction) => {
    if (rollout.revoked?.includes(version)) return rollout;
    const builds = (await readReleases(transaction, tool)).filter(({ built }) => built.manifest.version === version);
    if (builds.length === 0) throw unpublished(tool, version);
    await audit(transaction, actor, { tool, action: 'revoke-release', version });
    return revoke(
      rollout,
      version,
      builds.map(({ built }) => built.hash),
    );
  });
}

export function setToolEnabled(change: Change, enabled: boolean): Promise<void> {
  const { tool, actor } = change;
  return changeRollout(change, async (rollout, transaction) => {
    if (rollout.enabled === enabled) return rollout;
    await audit(transaction, actor, { tool, action: enabled ? 'enable' : 'disable' });
    return { ...rollout, enabled };
  });
}
