// Brow artists find a brow's start, arch and tail on lines from the nose through the inner corner, the iris and the outer corner.
import {
  clamp,
  leafOf,
  lookSpace,
  markLayers,
  placeAt,
  type FaceFrame,
  type Patch,
  type PointName,
  type Side,
} from '@faceaura/measure';
import type { CurvedLayer, Look, Place } from '@faceaura/tool-sdk';
import { SOFT_BROW, type Brow } from '../illustrations/eye';
import { findBrow, type Section } from './find-brow';

// Lengths are in millimetres. `out` runs from the middle of the face to the temple.
/** How far inside the eye's corner the start may lie. From a broad nose the line would join the brows. */
const START = { most: 5, least: 1 };
/** The arch's line passes this far outside the pupil, through the iris. */
const IRIS = 2;
/** Millimetres for one unit of a picture's start and arch, and for the whole of its `peak`. */
const MM = { start: 0.35, arch: 0.45, peak: 30 };
const POWDER = '#635651';

interface Spot {
  out: number;
  y: number;
}

export interface MappedBrow {
  /** Each line runs from the nose to beyond the brow. */
  rays: Place[][];
  outline: Place[];
  /** The outline without its start. */
  body: Place[];
}

function heightAt(sections: Section[], out: number): number {
  const next = clamp(sections.findLastIndex((section) => section.out <= out) + 1, 1, sections.length - 1);
  const [from, to] = [sections[next - 1], sections[next]];
  return from.y + (to.y - from.y) * clamp((out - from.out) / (to.out - from.out || 1), 0, 1.6);
}

/** Looks for one brow, and gives a function that maps any advised shape on it. */
export function browMapper(patch: Patch, frame: FaceFrame, side: Side): (advised: Brow) => MappedBrow {
  const { place, pin } = lookSpace(frame);
  const { sections, thickness } = findBrow(patch, frame, side);
  const sign = side === 'left' ? 1 : -1;
  const spot = (name: PointName): Spot => {
    const [x, y] = place(frame.point(name));
    return { out: sign * x, y };
  };
  const [wing, nostril, inner, pupil, outer] = (['NoseWing', 'NoseBase', 'EyeInner', 'Pupil', 'EyeOuter'] as const).map(
    (name) => spot(`${side}${name}`),
  );
  const own = (out: number): number => heightAt(sections, out);
  const onBrow = (out: number, y: number): Place => pin([sign * out, y, 0], `${side}BrowTop`);

  /** Where the line through two spots meets the brow. */
  function crossing(from: Spot, through: Spot): number {
    const outAt = (y: number): number =>
      through.out + ((through.out - from.out) * (y - through.y)) / (through.y - from.y);
    return outAt(own(outAt(own(through.out))));
  }

  return (advised) => {
    const start =
      clamp(crossing(nostril, inner), inner.out - START.most, inner.out - START.least) +
      MM.start * (advised.start - SOFT_BROW.start);
    const tail = clamp(crossing(wing, outer), outer.out + 7, outer.out + 12);
    const arch = Math.min(
      tail - 11,
      crossing(wing, { ...pupil, out: pupil.out + IRIS }) + MM.peak * (advised.peak - SOFT_BROW.peak),
    );
    const lift = MM.arch * (advised.arch - SOFT_BROW.arch);
    const archY = own(arch) - 0.5 - lift;
    // A tail that ends below the start pulls the eye down.
    const tailY = clamp(own(tail) - lift / 2, archY + 2, Math.max(archY + 2, own(start) + 1.5));
    const middle = (start + arch) / 2;
    const spine: [out: number, y: number, width: number][] = [
      [start, own(start), 0.95],
      [middle, (own(middle) + (own(start) + archY) / 2) / 2 - lift / 4, 1],
      [arch, archY, 0.8],
      [(arch + tail) / 2, archY + (tailY - archY) * 0.33, 0.5],
      [tail, tailY, 0],
    ];
    const edge = (down: number): Place[] =>
      spine.map(([out, y, width]) => onBrow(out, y + (down * width * thickness) / 2));
    const [top, bottom] = [edge(-1), edge(1)];
    const ray = (name: 'NoseBase' | 'NoseWing', [out, y]: number[]): Place[] => {
      const from = spot(`${side}${name}`);
      return [placeAt(`${side}${name}`), onBrow(out + (out - from.out) * 0.14, y + (y - from.y) * 0.14)];
    };
    return {
      rays: [ray('NoseBase', spine[0]), ray('NoseWing', spine[2]), ray('NoseWing', spine[4])],
      outline: [...leafOf(top, bottom), bottom[0], top[0]],
      body: leafOf(
        [onBrow(start + 4, own(start + 4) - thickness * 0.3), ...top.slice(1)],
        [onBrow(start + 2, own(start + 2) + thickness * 0.4), ...bottom.slice(1)],
      ),
    };
  };
}

const STEPS = ['step.browStart', 'step.browArch', 'step.browTail'];

/** The three lines and the outline between them, to pluck or thread by. */
export function browMap(brows: MappedBrow[]): Look {
  const marks = (curves: Place[][], step: number): CurvedLayer[] =>
    markLayers(curves).map((layer) => ({ ...layer, step }));
  return {
    steps: [...STEPS, 'step.browTidy'],
    layers: [
      ...STEPS.flatMap((_, step) =>
        marks(
          brows.map(({ rays }) => rays[step]),
          step,
        ),
      ),
      ...marks(
        brows.map(({ outline }) => outline),
        STEPS.length,
      ),
    ],
  };
}

/** The shape in powder, which darkens what is there and so keeps the hairs and their colour. It is faintest at the start. */
export function browFill(brows: MappedBrow[]): Look {
  const step = STEPS.length;
  const outlines = brows.map(({ outline }) => outline);
  const powder = { colour: POWDER, blend: 'multiply', step } as const;
  return {
    strength: 0.6,
    steps: [...STEPS, 'step.browFill'],
    layers: [
      { ...powder, curves: outlines, softness: 1, opacity: 0.35 },
      { ...powder, curves: brows.map(({ body }) => body), softness: 0.5, opacity: 0.7 },
      ...STEPS.flatMap((_, each) =>
        markLayers(
          brows.map(({ rays }) => rays[each]),
          each,
        ),
      ),
      ...markLayers(outlines, step),
    ],
  };
}
