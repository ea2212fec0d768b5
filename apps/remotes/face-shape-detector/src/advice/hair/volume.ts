import { clamp } from '@faceaura/measure';
import type { Texture } from '../answers';
import { between, gap, type Point } from '../../sketch/curves';
import { SIDE, UNITS_PER_CM, type Head } from '../../sketch/head';
import { FADES, wornLengths, type Cut, type Fade } from './cut';

/** How much of its length the top stands away from the head. */
const LIFT = { forward: 0.3, up: 0.4, back: 0.2, down: 0.2, out: 0.72 };
/** How far hair that hangs can stand out, on the grid. */
const BODY: Record<Texture, number> = { straight: 2.4, wavy: 4, curly: 7, coily: 7 };
const NAPE = 68;

/** One cut in one texture, in the units of the drawing. */
export interface Volume {
  /** How far the hair stands from the head. */
  top: number;
  sides: number;
  /** How much more of the top lies at the front than at the back. */
  lean: number;
  /** The levels at which it ends. */
  sideHem: number;
  backHem: number;
  /** Below this level it is clipped. */
  fade?: number;
}

export function volumeOf(cut: Cut, texture: Texture): Volume {
  const [top, sides, back] = wornLengths(cut, texture).map((length) => length * UNITS_PER_CM);
  const fade: number | undefined = FADES[cut.finish as Fade];
  const lift = LIFT[cut.worn];
  const close = { top: 1, sides: 0.5, lean: 0, sideHem: NAPE, backHem: NAPE, fade };
  if (cut.weave === 'cornrows') return { ...close, backHem: 52 + back };
  if (cut.tie || cut.weave === 'knots') return close;
  if (cut.worn === 'out') return { ...close, top: top * lift * (cut.weave ? 0.6 : 1), sides: sides * lift };
  const body = cut.weave ? 3.5 : BODY[texture];
  return {
    top: Math.min(top * lift, cut.worn === 'up' ? 11 : 1.6 + body / 2 + (fade ? 2 : 0)),
    sides: Math.min(sides * 0.2, body),
    lean: cut.worn === 'up' ? 0.8 : 0,
    sideHem: fade ? fade + 2 : 40 + sides,
    backHem: fade ? fade + 6 : 52 + back,
    fade,
  };
}

/** The level below which hair is clipped. From the side, it drops towards the back of the head. */
export function fadeLevel(head: Head, { fade = Infinity }: Volume, x: number): number {
  return fade + (head === SIDE ? Math.max(0, x - 48) * 0.22 : 0);
}

/** Moves a point of the bare head out by the hair's volume. Points over the face stay. */
export function lifted(head: Head, volume: Volume, [x, y]: Point): Point {
  const { top, sides, lean } = volume;
  const [middle, level] = head.centre;
  const from: Point = [middle, Math.max(y, level)];
  const distance = gap(from, [x, y]) || 1;
  const upright = Math.max(0, (level - y) / distance);
  const forward = head === SIDE ? (middle - x) / 23 : 0;
  const rim = clamp((distance - 13.5) / 5.5, 0, 1);
  const intoFade = clamp((fadeLevel(head, volume, x) - y) / 9, 0, 1) ** 0.6;
  const ontoBrow = forward > 0.4 ? clamp((40 - y) / 14, 0.15, 1) : 1;
  const depth = (sides + (top * (1 + lean * forward) - sides) * upright ** 2) * rim * intoFade * ontoBrow;
  return between(from, [x, y], 1 + depth / distance);
}
