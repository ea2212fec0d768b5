// The techniques of the advice's pictures, on the visitor's own lids.
import { leafOf, markLayers } from '@faceaura/measure';
import type { CurvedLayer, Look, Options, Place } from '@faceaura/tool-sdk';
import { hump } from '../illustrations/eye';
import type { Sweep, Technique } from '../illustrations/makeup';
import type { Lids, OnLid } from './lids';

/** Millimetres in one unit of a picture. Powder is blended further than a drawing shows it. */
const MM = { line: 0.44, powder: 0.68, lash: 0.42 };
/** In millimetres: the lashes hide this much of any line. */
const LASH_ROOTS = 0.5;
const LEAST_WING = 6;
const INK = '#120d0c';
const SHIMMER = '#ecc9a0';

/** A lid's shade and its deeper partner. On deep skin they are richer, or they would look like dust. */
const SHADOWS = {
  warm: { usual: ['#8c5633', '#4a2616'], deep: ['#a96a38', '#2a130a'] },
  neutral: { usual: ['#84503f', '#45241e'], deep: ['#a56244', '#26110e'] },
  cool: { usual: ['#774a5e', '#3c2033'], deep: ['#7c4468', '#220f20'] },
};

export function shadowsFor({ undertone, depth }: Options): string[] {
  const shadows = undertone === 'warm' || undertone === 'cool' ? SHADOWS[undertone] : SHADOWS.neutral;
  return depth === 'deep' ? shadows.deep : shadows.usual;
}

type Wing = NonNullable<Technique['wing']>;

function spread<Item>(count: number, at: (share: number) => Item): Item[] {
  return Array.from({ length: count }, (_, step) => at(step / (count - 1)));
}

function edges(lid: OnLid, [from, to, depth, swell = 0.5]: Sweep, mm: number): [lashes: Place[], far: Place[]] {
  const edge = (reach: number): Place[] =>
    spread(8, (share) => {
      const along = from + (to - from) * share;
      const away = reach * hump(share, swell) ** 0.6;
      // Colour fans out from the eye as it leaves the lid.
      return lid(along, away, away * (along - 0.45) * 0.9);
    });
  // It starts a little inside the eye, which is a hole, so that no skin shows between it and the lashes.
  return [edge(-0.25 * depth * mm), edge(depth * mm + LASH_ROOTS)];
}

/** A wing leaves the line at its thickest, dips with the lid and rises to a fine tip. */
function winged({ upper }: Lids, [from, , depth]: Sweep, tip: Wing): Place[] {
  const [out, up] = flick(tip);
  const thick = depth * MM.line + LASH_ROOTS;
  const top = spread(5, (share) => upper(from + (0.85 - from) * share, thick * share ** 0.6));
  const under = spread(5, (share) => upper(from + (0.9 - from) * share, -0.5));
  const end = upper(1, up, out);
  return leafOf(
    [...top, upper(1, thick * 0.9 + up * 0.42, out * 0.3), end],
    [...under, upper(1, -0.1, 0.6), upper(1, up * 0.4, out * 0.58), end],
  );
}

/** In millimetres. A wing that is steeper than this looks like a horn. */
function flick([out, up]: Wing): Wing {
  const reach = Math.max(out * MM.line, LEAST_WING);
  return [reach, Math.min(up * MM.line * 0.8, reach * 0.75)];
}

function lashesOn(lid: OnLid, from: number, count: number, lengthAt: (along: number) => number): Place[][] {
  return spread(count, (share) => {
    const along = from + (0.99 - from) * share;
    // No two neighbours are alike.
    const length = lengthAt(along) * (0.85 + 0.15 * Math.sin(share * 97));
    const lean = (along - 0.35) * 1.3;
    const [x, y, z, anchor] = lid(along, 0.2);
    const [tipX, tipY] = [lid(along, 0.2, 1)[0] - x, lid(along, 1.2)[1] - y].map(Math.sign);
    const at = (rise: number, bend: number): Place => [
      Math.round(10 * (x + tipX * length * lean * bend)) / 10,
      Math.round(10 * (y + tipY * length * rise * Math.sqrt(1 - 0.6 * lean ** 2))) / 10,
      z,
      anchor,
    ];
    return [at(0, -0.06), at(0.35, 0.5), at(1, 0.9), at(0.3, 0.56), at(0, 0.06)];
  });
}

/** Each part of a technique is one step, in the order that it is put on. */
export function wear(eyes: Lids[], technique: Technique, slot: string, [shade, deep]: string[]): Look {
  const { shadow, under, light, liner, wing, lowerLiner, lashes, lowerLashes } = technique;
  const holes = eyes.map(({ opening }) => opening);
  const steps: string[] = [];
  const layers: CurvedLayer[] = [];

  function add(
    name: string,
    paint: Omit<CurvedLayer, 'curves'>,
    shapes: (eye: Lids) => Place[][],
    guide?: (eye: Lids) => Place[],
  ): void {
    const step = steps.push(`step.${name}`) - 1;
    layers.push(
      { ...paint, curves: eyes.flatMap(shapes), holes, step },
      ...(guide ? markLayers(eyes.map(guide), step) : []),
    );
  }
  function powder(
    name: string,
    lid: 'upper' | 'lower',
    sweep: Sweep | undefined,
    paint: Omit<CurvedLayer, 'curves'>,
  ): void {
    if (!sweep) return;
    const edgesOn = (eye: Lids): [Place[], Place[]] => edges(eye[lid], sweep, MM.powder);
    add(
      name,
      { blend: 'dye', ...paint },
      (eye) => [leafOf(...edgesOn(eye))],
      (eye) => edgesOn(eye)[1],
    );
  }

  powder('shadow', 'upper', shadow, { colour: shade, softness: 1.6, opacity: 0.9 });
  powder('deep', 'upper', technique.deep, { colour: deep, softness: 1.4, opacity: 0.75 });
  powder('under', 'lower', under, { colour: deep, softness: 0.8, opacity: 0.7 });
  const pencil = { colour: INK, softness: 0.14 };
  if (liner) add('liner', pencil, ({ upper }) => [leafOf(...edges(upper, liner, MM.line * (wing ? 0.8 : 1.1)))]);
  if (liner && wing)
    add(
      'wing',
      pencil,
      (eye) => [winged(eye, liner, wing)],
      ({ lower, upper }) => [lower(0.8, 0.4), upper(1, 2 * flick(wing)[1], 2 * flick(wing)[0])],
    );
  if (lowerLiner)
    add('lowerLiner', { ...pencil, softness: 0.3 }, ({ lower }) => [leafOf(...edges(lower, lowerLiner, MM.line))]);
  if (light !== undefined) {
    const spot = ({ upper }: Lids): Place[] =>
      light ? [upper(light, 2), upper(light, 4.5)] : [upper(0, 0.8, -1), upper(0, -0.8, -1)];
    add(
      'light',
      { colour: SHIMMER, blend: 'dye', width: light ? 5 : 2, softness: light ? 1.3 : 0.8, opacity: 0.55 },
      (eye) => [spot(eye)],
    );
  }
  if (lashes) {
    const [peak, length] = lashes;
    const lengthAt = (along: number): number =>
      length * MM.lash * (0.35 + 0.65 * Math.exp(-(((along - peak) / 0.33) ** 2)));
    add('lashes', { colour: INK, softness: 0.08 }, ({ upper }) => [
      leafOf(...edges(upper, [0.1, 1, 1.6, 0.7], MM.line)),
      ...lashesOn(upper, 0.2, 18, lengthAt),
    ]);
  }
  if (lowerLashes)
    add('lowerLashes', { colour: INK, softness: 0.08, opacity: 0.7 }, ({ lower }) =>
      lashesOn(lower, 0.4, 9, (along) => 1.2 + 1.4 * along),
    );

  return { slot, strength: shadow ? 0.7 : 0.9, steps, layers };
}
