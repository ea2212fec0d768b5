import type { AuditEntry, ReleaseStatus, ToolsHealth } from '@faceaura/api-schema';

export type ToolHealth = ToolsHealth['tools'][number];

/** A few failed loads come from visitors' own connections. This many, at this rate, do not. */
const MANY_FAILURES = 5;
const HIGH_FAILURE_RATE = 0.1;
/** As long as the load counts that it is shown with. */
const WITHDRAWAL_NEWS_MS = 7 * 86_400_000;

export function isOften(failures: number, tries: number): boolean {
  return failures > tries / 2 || (failures >= MANY_FAILURES && failures / tries >= HIGH_FAILURE_RATE);
}

/** The releases that visitors are being given, and that do not reach them or crash there. */
export function failingReleases(tool: ToolHealth): ReleaseStatus[] {
  return tool.releases.filter(
    ({ percent, hash, loads, failures, runs, faults }) =>
      percent > 0 && (tool.unreachable.includes(hash) || isOften(failures, loads) || isOften(faults, runs)),
  );
}

/** The tool's canary that the platform withdrew lately, unless someone has changed the rollout since. */
export function standingWithdrawal(tool: string, newestFirst: AuditEntry[], now = Date.now()): AuditEntry | undefined {
  const last = newestFirst.find(
    (entry) =>
      entry.tool === tool && ['withdraw', 'promote', 'rollback', 'revoke-release', 'disable'].includes(entry.action),
  );
  return last?.action === 'withdraw' && now - Date.parse(last.at) < WITHDRAWAL_NEWS_MS ? last : undefined;
}
