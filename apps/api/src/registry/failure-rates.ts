/** Addresses, by what their browsers reported of a release. */
export interface Counts {
  loads: number;
  failures: number;
  runs: number;
  faults: number;
}

export const NO_COUNTS: Counts = { loads: 0, failures: 0, runs: 0, faults: 0 };

interface Rate {
  tries: number;
  failed: number;
}

/** Fewer failures than this can come from a few visitors on a train, or from one who forges them. */
const ENOUGH_FAILURES = 5;
/** The z of a 99% interval. It is strict because the test is repeated after every report. */
const Z = 2.576;
/** A gap in failure rates that is too small to act on. */
const TOLERATED_GAP = 0.02;

const KINDS = ['loads', 'runs'] as const;
type Kind = (typeof KINDS)[number];

/** An address may crash days after its first run, which has by then left the seven days that are counted. */
export function rateOf({ loads, failures, runs, faults }: Counts, kind: Kind): Rate {
  return kind === 'loads' ? { tries: loads, failed: failures } : { tries: Math.max(runs, faults), failed: faults };
}

/** The lower end of the Wilson interval of the failure rate. */
function lowestLikelyRate({ tries, failed }: Rate): number {
  const spread = Z * Math.sqrt((failed * (tries - failed)) / tries + Z ** 2 / 4);
  return (failed + Z ** 2 / 2 - spread) / (tries + Z ** 2);
}

function isClearlyWorse(canary: Rate, stable: Rate): boolean {
  // One failure is left out, or a single forged one on a quiet site would keep a broken canary running.
  const stableRate = stable.failed > 1 ? (stable.failed - 1) / stable.tries : 0;
  return canary.failed >= ENOUGH_FAILURES && lowestLikelyRate(canary) > stableRate + TOLERATED_GAP;
}

/** What the canary clearly does worse than the stable release, if anything. */
export function clearlyWorseAt(canary: Counts, stable: Counts): Kind | undefined {
  return KINDS.find((kind) => isClearlyWorse(rateOf(canary, kind), rateOf(stable, kind)));
}

/** Such a release is a last resort as a fallback. */
export function mostlyFails(counts: Counts): boolean {
  return KINDS.map((kind) => rateOf(counts, kind)).some(
    ({ tries, failed }) => failed >= ENOUGH_FAILURES && failed > tries / 2,
  );
}
