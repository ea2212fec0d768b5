// Where the colours of skin, hair and eyes are taken from.
import {
  between,
  colourAt,
  distance,
  faceFrame,
  findHairline,
  hairlinePoint,
  lumaOf,
  mean,
  meshPoint,
  quantile,
  SIDES,
  toPatch,
  type Colour,
  type DepthPoint,
  type Patch,
  type PhotoPoint,
  type PointName,
} from '@faceaura/measure';
import { lightnessOf } from './cielab';

export const FEATURES = ['skin', 'hair', 'eyes'] as const;
export type Feature = (typeof FEATURES)[number];

export interface Sample {
  colour: Colour;
  at: PhotoPoint;
}

/** A channel this high has been clipped. */
export const BURNT_OUT = 250;

// Lengths are in face widths.
export const RADIUS: Record<Feature, number> = { skin: 0.04, hair: 0.035, eyes: 0.018 };
/** Above any beard, and each lit in its own way, so that a fringe, blusher or one lamp is outvoted. */
const SKIN: PointName[] = ['rightCheek', 'leftCheek', 'rightUnderEye', 'leftUnderEye', 'glabella', 'foreheadCentre'];
/** To the side of the middle of the hairline, and above it. The hairline curves down towards the temples. */
const HAIR = [-0.3, -0.2, -0.1, 0.1, 0.2, 0.3].map((x) => ({ x, above: 0.1 - 0.8 * x * x }));
/** The iris is read below the pupil, clear of the lid's shadow, at this share of its radius. */
const IRIS_RING = 0.62;

/** The colours within `radius` photo pixels of a point. */
export function coloursAround(picture: Patch, at: PhotoPoint, radius: number): Colour[] {
  const centre = toPatch(picture, at);
  const reach = Math.round(distance(centre, toPatch(picture, { x: at.x + radius, y: at.y })));
  const steps = Array.from({ length: 2 * reach + 1 }, (_, index) => index - reach);
  return steps
    .flatMap((dy) => steps.map((dx) => Math.hypot(dx, dy) <= reach && colourAt(picture, centre.x + dx, centre.y + dy)))
    .filter((colour): colour is Colour => Boolean(colour));
}

/**
 * The mean of the colours between two shares of the way from the darkest to the lightest. A median would be whole
 * numbers, and on fair skin one step of a channel is 3° of hue.
 */
export function middleOf(colours: readonly Colour[], from = 0.2, to = 0.8): Colour {
  const sorted = colours.toSorted((a, b) => lumaOf(a) - lumaOf(b));
  const kept = sorted.slice(Math.floor(from * sorted.length), Math.ceil(to * sorted.length));
  const [red, green, blue] = [0, 1, 2].map((channel) => mean(kept.map((colour) => colour[channel])));
  return [red, green, blue];
}

/** Several places' colour as one, at the place that is most like it. */
function pooled(places: { at: PhotoPoint; colours: Colour[] }[], from: number, to: number): Sample | undefined {
  const seen = places.filter(({ colours }) => colours.length > 0);
  if (seen.length === 0) return undefined;
  const colour = middleOf(
    seen.flatMap(({ colours }) => colours),
    from,
    to,
  );
  const gaps = seen.map(({ colours }) => Math.abs(lightnessOf(middleOf(colours)) - lightnessOf(colour)));
  return { colour, at: seen[gaps.indexOf(Math.min(...gaps))].at };
}

/** Hair is missing where the photo ends at the forehead. */
export function findSamples(patch: Patch, mesh: readonly DepthPoint[]): Partial<Record<Feature, Sample>> {
  const frame = faceFrame(mesh);
  const around = (feature: Feature) => (at: PhotoPoint) => ({
    at,
    colours: coloursAround(patch, at, RADIUS[feature] * frame.pixelsPerUnit),
  });
  const { height } = findHairline(patch, frame);
  const hair = HAIR.map(({ x, above }) => frame.toPhoto({ ...hairlinePoint(frame, height + above), x }));
  const eyes = SIDES.map((side) => {
    const pupil = frame.point(`${side}Pupil`);
    const radius = IRIS_RING * distance(pupil, frame.contour(`${side}Iris`)[0]);
    const ring = Array.from({ length: 13 }, (_, index) => (Math.PI * index) / 12).map((angle) =>
      frame.toPhoto({ ...pupil, x: pupil.x + radius * Math.cos(angle), y: pupil.y + 0.8 * radius * Math.sin(angle) }),
    );
    return { at: ring[6], colours: ring.flatMap((at) => coloursAround(patch, at, 0)) };
  });
  return {
    skin: pooled(SKIN.map((name) => meshPoint(mesh, name)).map(around('skin')), 0.2, 0.8),
    // Shine, scalp and the wall behind are all lighter than most hair.
    hair: pooled(hair.map(around('hair')), 0.1, 0.7),
    eyes: pooled(eyes, 0.1, 0.7),
  };
}

/** The lightness of the whites of the eyes. They are alike in everyone, so they tell how much light fell on the face. */
export function eyeWhiteLightness(patch: Patch, mesh: readonly DepthPoint[]): number {
  const colours = SIDES.flatMap((side) => {
    const pupil = meshPoint(mesh, `${side}Pupil`);
    return [meshPoint(mesh, `${side}EyeInner`), meshPoint(mesh, `${side}EyeOuter`)].flatMap((corner) =>
      [0.4, 0.5, 0.6, 0.7].flatMap((share) =>
        coloursAround(patch, between(pupil, corner, share), distance(pupil, corner) / 12),
      ),
    );
  });
  return quantile(colours.map(lightnessOf), 0.95);
}

/** The shares by which a part of one surface may differ from another, in brightness and in any channel besides. */
const SAME_SURFACE = { brightness: 0.25, tint: 0.025 };

/**
 * The colour of all that looks like this spot. On a plain wall a JPEG rounds every pixel's tint the same way, by enough
 * to turn fair skin's hue several degrees, and over the whole wall that evens out.
 */
export function surfaceOf(picture: Patch, spot: Colour): Colour {
  const alike = [spot];
  for (let y = 0; y < picture.height; y++) {
    for (let x = 0; x < picture.width; x++) {
      const colour = colourAt(picture, x, y);
      if (!colour) continue;
      const gain = lumaOf(colour) / lumaOf(spot);
      const isAlike = colour.every((value, at) => Math.abs(value / (gain * spot[at]) - 1) < SAME_SURFACE.tint);
      if (isAlike && Math.abs(gain - 1) < SAME_SURFACE.brightness && Math.max(...colour) < BURNT_OUT)
        alike.push(colour);
    }
  }
  return middleOf(alike, 0, 1);
}
