import type { Patch } from '@faceaura/contract';
import type { FaceFrame, FacePoint } from '../face/face-frame';
import { SIDES, type Side } from '../face/landmarks';
import { median } from '../numbers';
import { onceForEach } from '../once-for-each';
import { between, distance } from '../point';
import { coloursIn, DARK_NOISE, logLight, lumaOf, toPatch, typicalColour, type Colour } from '../patch-pixels';

// Lengths here are in face widths. Contrasts are differences of logarithms, which are alike in any light and on any skin.

/** How a stretch of the face's outline, just inside its edge, differs from the same face's skin. */
export interface OutlineCues {
  /** How far its hue lies from that of the skin in the same shade. */
  tint: number;
  /** Negative where it is darker than the skin. */
  light: number;
  /** The sharpest change on the way in to the middle of the face. Shade and beards change gradually. */
  edge: number;
}

/** From the edge inwards. The mesh's outline errs by about 0.02, so nothing nearer to it is read. */
const DEPTH = { nearest: 0.035, read: 0.05, furthest: 0.32, step: 0.01 };
const CLEAR_OF_LIPS = 0.02;
/** Shade changes the light and hardly the hue, so a change of hue says more. */
const TINT_WEIGHT = 3;

export function lightAgainst(colour: Colour, skin: Colour): number {
  return logLight(lumaOf(colour)) - logLight(lumaOf(skin));
}

function tintAgainst(colour: Colour, skin: Colour): number {
  const shade = lumaOf(colour) / lumaOf(skin);
  const [red, green, blue] = colour.map((channel, index) => channel - skin[index] * shade);
  return Math.hypot(red - green, blue - green) / (lumaOf(colour) + 2 * DARK_NOISE);
}

function changeBetween(a: Colour, b: Colour): number {
  return Math.hypot(lightAgainst(a, b), TINT_WEIGHT * tintAgainst(a, b));
}

/** The usual colour within `reach` of some points of the face. Outside the photo it is NaN, which no limit catches. */
export function colourNear(patch: Patch, frame: FaceFrame, points: readonly FacePoint[], reach: number): Colour {
  const radius = (reach * frame.pixelsPerUnit) / Math.hypot(patch.toPhoto[0], patch.toPhoto[1]);
  return typicalColour(
    points.flatMap((point) => {
      const { x, y } = toPatch(patch, frame.toPhoto(point));
      return coloursIn(patch, { x: x - radius, y: y - radius }, { x: x + radius, y: y + radius });
    }),
  );
}

function cuesAlong(patch: Patch, frame: FaceFrame, outline: readonly FacePoint[], skin: Colour): OutlineCues {
  const middle = frame.point('subnasale');
  const lips = frame.contour('lips');
  const rays = outline.map((start): OutlineCues => {
    const at = (depth: number): FacePoint => {
      const share = depth / distance(start, middle);
      return { ...between(start, middle, share), z: start.z + (middle.z - start.z) * share };
    };
    const furthest = Math.min(DEPTH.furthest, ...lips.map((lip) => distance(lip, start) - CLEAR_OF_LIPS));
    const colours = Array.from({ length: (furthest - DEPTH.nearest) / DEPTH.step }, (_, step) =>
      colourNear(patch, frame, [at(DEPTH.nearest + step * DEPTH.step)], DEPTH.step),
    );
    // A wrinkle is as sharp as an edge, but has the same skin on both sides.
    const steps = colours.slice(2).map((colour, index) => {
      const [outer, inner] = [colours.slice(0, index + 1), colours.slice(index + 2, index + 8)].map(typicalColour);
      return Math.min(changeBetween(colours[index], colour), changeBetween(outer, inner));
    });
    const inside = colourNear(patch, frame, [at(DEPTH.read)], 2 * DEPTH.step);
    return {
      tint: tintAgainst(inside, skin),
      light: lightAgainst(inside, skin),
      edge: Math.max(0, ...steps) - (median(steps) || 0),
    };
  });
  const usual = (cue: keyof OutlineCues): number => median(rays.map((ray) => ray[cue]));
  return { tint: usual('tint'), light: usual('light'), edge: usual('edge') };
}

/** Beside the nose and under the eyes: above any beard, and inside any phone. */
export function skinOf(patch: Patch, frame: FaceFrame, sides: readonly Side[] = SIDES): Colour {
  const points = sides.map((side) => {
    const [underEye, wing] = [frame.point(`${side}UnderEye`), frame.point(`${side}NoseWing`)];
    return { ...wing, y: (underEye.y + wing.y) / 2 };
  });
  return colourNear(patch, frame, points, 0.035);
}

export const jawCues = onceForEach((patch: Patch, frame: FaceFrame): OutlineCues => {
  const edge = [frame.point('chin'), ...SIDES.flatMap((side) => frame.contour(`${side}Jawline`).slice(1))];
  return cuesAlong(patch, frame, edge, skinOf(patch, frame));
});

/** Of the right cheek, and of the left. */
export const cheekCues = onceForEach((patch: Patch, frame: FaceFrame): OutlineCues[] =>
  SIDES.map((side) => {
    const edge = [...frame.contour(`${side}CheekEdge`).slice(2), frame.point(`${side}JawAngle`)];
    return cuesAlong(patch, frame, edge, skinOf(patch, frame, [side]));
  }),
);
