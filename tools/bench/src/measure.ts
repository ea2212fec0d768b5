import { median } from 'simple-statistics';

export interface Servers {
  /** The product, in local mode, with no daily limit to speak of. */
  product: string;
  peers: string;
}

export type Unit = 'ms' | 's' | '×' | 'MB' | 'kB' | '%' | '/s' | '';

export interface Row {
  label: string;
  value: number;
  unit: Unit;
  atMost?: number;
  atLeast?: number;
}

/** One table of the benchmark. */
export interface Measure {
  id: string;
  title: string;
  method: string;
  run(servers: Servers): Promise<Row[]>;
}

export function medianOf<Sample>(samples: readonly Sample[], figure: (sample: Sample) => number): number {
  return median(samples.map(figure));
}

/** Runs each trial once a round, and lets another go first each time, so that a busy spell slows them all alike. */
export async function takeTurns<Name extends string, Sample>(
  rounds: number,
  trials: Record<Name, () => Promise<Sample>>,
): Promise<Record<Name, Sample[]>> {
  const names = Object.keys(trials) as Name[];
  const samples = Object.fromEntries(names.map((name) => [name, [] as Sample[]])) as Record<Name, Sample[]>;
  for (let round = 0; round < rounds; round++) {
    for (const place of names.keys()) {
      const name = names[(round + place) % names.length];
      samples[name].push(await trials[name]());
    }
  }
  return samples;
}
