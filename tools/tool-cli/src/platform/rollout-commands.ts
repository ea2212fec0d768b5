import { previewSchema, prunedSchema, toolStatusSchema } from '@faceaura/api-schema';
import { describeStatus } from './describe-status';
import { connect } from './platform-client';

export interface ChangeOptions {
  /** The version that must be the canary, or the stable release if there is no canary. */
  from?: string;
  version?: string;
  percent?: number;
}

export async function list(toolId: string): Promise<void> {
  console.log(describeStatus(await connect(toolId).call('', toolStatusSchema)));
}

/** Reads what is served, and asks for a change to exactly that: the server refuses if another got there first. */
export async function change(toolId: string, action: string, { from, ...fields }: ChangeOptions): Promise<void> {
  const platform = connect(toolId);
  const { state, releases } = await platform.call('', toolStatusSchema);
  const current = releases.find(({ role }) => role === 'canary') ?? releases.find(({ role }) => role === 'stable');
  if (from && from !== current?.version) {
    throw new Error(`${toolId} is at ${current?.version ?? 'no release'}, not ${from}, so nothing was done.`);
  }
  console.log(describeStatus(await platform.call(`/${action}`, toolStatusSchema, { ...fields, expect: state })));
}

export async function preview(toolId: string, version: string, { hours }: { hours?: number } = {}): Promise<void> {
  const platform = connect(toolId);
  const { path, expiresAt } = await platform.call('/previews', previewSchema, { version, hours });
  console.log(`Try it in one browser: ${platform.origin}${path}`);
  console.log(`The link works until ${expiresAt.slice(0, 16).replace('T', ' ')} UTC, for anyone who has it.`);
}

export async function prune(toolId: string, options: { keep?: number; dryRun?: boolean }): Promise<void> {
  const { versions } = await connect(toolId).call('/prune', prunedSchema, options);
  if (versions.length > 0)
    console.log(`${options.dryRun ? 'Would prune' : 'Pruned'} ${toolId} ${versions.join(', ')}.`);
  else console.log(`Nothing to prune: each release of ${toolId} is new, served, the fallback, or was used this week.`);
}
