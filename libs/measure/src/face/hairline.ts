import type { Patch } from '@faceaura/contract';
import { median, quantile } from '../numbers';
import { onceForEach } from '../once-for-each';
import { colourAt, logLight, toPatch, type Colour } from '../patch-pixels';
import { hairlinePoint } from './face-edge';
import type { FaceFrame, FacePoint } from './face-frame';
import { SIDES } from './landmarks';

// Heights here are in face widths above the eyes.

/** The mean of the London Set's templates. */
export const TYPICAL_HAIRLINE = 0.56;
/** The London templates' hairlines are this many times as high as the top of the mesh, on average. */
const TIMES_MESH_TOP = 1.41;
/** Hair lower than this, from the expected height, is a fringe or a covering; none below that, a bare head. */
const BELIEVABLE = { below: 0.06, above: 0.09 };

const STEP = 0.005;
/** Several columns, so that a parting or a stray lock is outvoted. */
const COLUMNS = [-0.12, -0.09, -0.06, -0.03, 0, 0.03, 0.06, 0.09, 0.12];
/** Hair begins where the colour moves this far from the skin's, as a difference of logarithms. */
const LEAST_CONTRAST = 0.45;
/** Light and shade alone seldom part the forehead from the cheeks by more. */
const MOST_SKIN_CONTRAST = 0.6;
/** The columns must agree this closely. */
const MOST_SPREAD = 0.06;
/** Hair overhangs its roots, or thins out before them, so an edge is met part of the way. Chosen on the London Set. */
const TRUST_IN_PIXELS = 0.55;

export interface Hairline {
  /** In face widths above the eyes. */
  height: number;
  /** `seen` in the photo, `assumed` from the rest of the face, or `placed` by the visitor. */
  source: 'seen' | 'assumed' | 'placed';
}

/** Where the hairline usually lies on a face like this one. */
export function expectedHairline(frame: FaceFrame): number {
  return -TIMES_MESH_TOP * frame.point('foreheadTop').y;
}

function contrast(a: Colour, b: Colour): number {
  return Math.hypot(...a.map((channel, index) => logLight(channel) - logLight(b[index]))) / Math.sqrt(3);
}

/** A plain loop, since a scan calls this a thousand times before the engine has compiled it. */
function blend(colours: readonly Colour[]): Colour {
  let red = 0;
  let green = 0;
  let blue = 0;
  for (let index = 0; index < colours.length; index++) {
    red += colours[index][0];
    green += colours[index][1];
    blue += colours[index][2];
  }
  return [red / colours.length, green / colours.length, blue / colours.length];
}

function colourAround(patch: Patch, frame: FaceFrame, point: FacePoint): Colour | undefined {
  const colours = [-0.01, 0, 0.01].map((shift) => {
    const { x, y } = toPatch(patch, frame.toPhoto({ ...point, x: point.x + shift }));
    return colourAt(patch, x, y);
  });
  return colours.every((colour) => colour !== undefined) ? blend(colours) : undefined;
}

/** Walks up one column, and gives the height at which its colour leaves that of the skin just below. */
function edgeInColumn(patch: Patch, frame: FaceFrame, x: number): number {
  const expected = expectedHairline(frame);
  const start = -frame.point('foreheadCentre').y;
  const seen: Colour[] = [];
  let before = 0;
  for (let height = start; height < expected + BELIEVABLE.above + 0.04; height += STEP) {
    const colour = colourAround(patch, frame, { ...hairlinePoint(frame, height), x });
    if (!colour) break;
    seen.push(colour);
    if (seen.length < 10) continue;
    // The last four steps are set against the skin below them, leaving out four in which the edge may be soft.
    const now = contrast(blend(seen.slice(-4)), blend(seen.slice(-28, -8)));
    if (now > LEAST_CONTRAST) return height - STEP * (1.5 + (now - LEAST_CONTRAST) / (now - before));
    before = now;
  }
  return Infinity;
}

/** A fringe or covering that hangs to the brows has edges of its own, and differs from the cheeks. */
function isForeheadBare(patch: Patch, frame: FaceFrame): boolean {
  const [forehead, cheeks] = (['ForeheadCentre', 'Cheek'] as const).map((name) =>
    SIDES.flatMap((side) => {
      const colour = colourAround(patch, frame, frame.point(`${side}${name}`));
      return colour ? [colour] : [];
    }),
  );
  return contrast(blend(forehead), blend(cheeks)) < MOST_SKIN_CONTRAST;
}

/** Looks for the hairline in the pixels, and falls back on its usual place where it cannot be trusted. */
export const findHairline = onceForEach((patch: Patch, frame: FaceFrame): Hairline => {
  const expected = expectedHairline(frame);
  const edges = COLUMNS.map((x) => edgeInColumn(patch, frame, x));
  const height = median(edges);
  const isSeen =
    isForeheadBare(patch, frame) &&
    quantile(edges, 0.75) - quantile(edges, 0.25) < MOST_SPREAD &&
    height > expected - BELIEVABLE.below &&
    height < expected + BELIEVABLE.above;
  return isSeen
    ? { height: expected + (height - expected) * TRUST_IN_PIXELS, source: 'seen' }
    : { height: expected, source: 'assumed' };
});
