import { createHash } from 'node:crypto';
import { HttpError } from '../http/http-error';
import { NO_COUNTS, type Counts } from './failure-rates';

/** Far more steps back than anyone takes; older releases can still be promoted by version. */
const HISTORY_LENGTH = 20;

/** Its counts begin when it becomes the canary. */
export interface Canary extends Partial<Counts> {
  hash: string;
  percent: number;
}

/** Which of a tool's releases are served, by their hashes. */
export interface Rollout {
  enabled: boolean;
  stable?: string;
  canary?: Canary;
  /** The stable releases before this one, the latest first. */
  earlier: string[];
  /** True until someone chooses the stable release; from then on a server upgrade leaves it alone. */
  followsBundle: boolean;
  /** Versions, not hashes: a server upgrade may bundle the same code again as other bytes. */
  revoked?: string[];
  /** The stable release that was revoked with none to take its place. It gives the paused page its title. */
  lastStable?: string;
}

export const NEW_ROLLOUT: Rollout = { enabled: true, earlier: [], followsBundle: true };

/** Changes with anything that decides what is served, and not with a canary's counts. */
export function stateOf({ enabled, stable, canary, earlier, revoked }: Rollout): string {
  const served = JSON.stringify([enabled, stable, canary?.hash, canary?.percent, earlier, revoked]);
  return createHash('sha256').update(served).digest('hex').slice(0, 16);
}

function withStable(rollout: Rollout, hash: string): Rollout {
  const earlier = [...(rollout.stable ? [rollout.stable] : []), ...rollout.earlier].filter((one) => one !== hash);
  return { ...rollout, stable: hash, canary: undefined, earlier: earlier.slice(0, HISTORY_LENGTH) };
}

/** Serves the release that came with the server, unless someone has made a choice or a canary is running. */
export function seed(rollout: Rollout, hash: string): Rollout {
  return rollout.followsBundle && !rollout.canary && rollout.stable !== hash ? withStable(rollout, hash) : rollout;
}

export function promote(rollout: Rollout, hash: string, percent: number): Rollout {
  if (percent === 100) return { ...withStable(rollout, hash), followsBundle: false };
  if (!rollout.stable)
    throw new HttpError(409, 'A canary needs a stable release beside it. Promote one to 100% first.');
  if (rollout.stable === hash) throw new HttpError(409, 'That release is the stable one already.');
  const counts = rollout.canary?.hash === hash ? rollout.canary : NO_COUNTS;
  return { ...rollout, canary: { ...counts, hash, percent } };
}

/** Ends the canary if there is one, and otherwise steps back to the previous stable release. */
export function rollBack(rollout: Rollout): Rollout {
  if (rollout.canary) return { ...rollout, canary: undefined };
  const [stable, ...earlier] = rollout.earlier;
  if (!stable)
    throw new HttpError(409, 'There is no earlier release to go back to. "disable" takes the tool off the site.');
  return { ...rollout, stable, earlier, followsBundle: false };
}

/** Takes every build of a version out of the rollout. The latest earlier release replaces a stable one. */
export function revoke(rollout: Rollout, version: string, hashes: readonly string[]): Rollout {
  const [stable, ...earlier] = releasesFor(rollout, undefined).filter((hash) => !hashes.includes(hash));
  const isCanaryKept = stable && rollout.canary && ![stable, ...hashes].includes(rollout.canary.hash);
  return {
    ...rollout,
    stable,
    earlier,
    canary: isCanaryKept ? rollout.canary : undefined,
    revoked: [...(rollout.revoked ?? []), version],
    lastStable: stable ? undefined : (rollout.stable ?? rollout.lastStable),
  };
}

/**
 * The releases for a browser, best first. The canary takes the lowest buckets, so raising its share
 * moves nobody back.
 */
export function releasesFor({ stable, canary, earlier }: Rollout, bucket: number | undefined): string[] {
  if (!stable) return [];
  const inCanary = canary && bucket !== undefined && bucket < canary.percent;
  return [...new Set([...(inCanary ? [canary.hash] : []), stable, ...earlier])];
}
