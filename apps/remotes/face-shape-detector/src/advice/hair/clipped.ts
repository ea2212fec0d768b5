import type { Curve } from '../../sketch/curves';
import type { Head } from '../../sketch/head';
import { bristles, faded, shadow, type Layer } from '../../sketch/layers';
import type { Cut } from './cut';
import { fadeLevel, type Volume } from './volume';

/** Up to this many cm, hair is drawn as a shadow. */
export const CLIPPED = 1.3;
/** On the grid. */
export const FADE_REACH = 12;

/** Hair so short that the scalp shows through it, with densities from 0 for bare to 1 for solid. */
export interface Clipped {
  scalp: Curve;
  top: number;
  isUndercut?: boolean;
  /** Below `level`, it thins out to `shortest`. */
  fade?: { level(x: number): number; shortest: number };
}

export function clipped({
  head,
  cut,
  volume,
  scalp,
}: {
  head: Head;
  cut: Cut;
  volume: Volume;
  scalp: Curve;
}): Clipped | undefined {
  if (!cut.guards) return cut.weave === 'cornrows' ? { scalp, top: 0.15 } : undefined;
  const [shortest, longest] = cut.guards.map((guard) => 0.07 + guard * 0.15);
  if (cut.finish === 'undercut') return { scalp, top: shortest, isUndercut: true };
  const top = cut.lengths[0] <= CLIPPED ? 0.08 + cut.lengths[0] * 0.58 : Math.max(longest, 0.92);
  return { scalp, top, fade: volume.fade ? { level: (x) => fadeLevel(head, volume, x), shortest } : undefined };
}

export function shaded({ scalp, top, fade }: Clipped): Layer[] {
  if (!fade) return [shadow(scalp, top), ...(top > 0.5 ? [bristles(scalp, 1.6)] : [])];
  return faded(scalp, fade.level, FADE_REACH, (share) => fade.shortest + (top - fade.shortest) * (1 - share) ** 1.4);
}
