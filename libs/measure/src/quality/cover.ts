import type { FaceScan, Finding, Scan } from '@faceaura/contract';
import { point68, SIDES, type Point68Name } from '../face';
import { quantile } from '../numbers';
import { onceForEach } from '../once-for-each';
import { between, distance } from '../point';
import { mostPressingFirst } from './check-face';
import { coloursIn, lumaOf, toPatch, typicalColour, type Colour, type PatchPoint } from '../patch-pixels';

export type Cover = 'clear' | 'doubtful' | 'covered';
export type CoverPart = 'eyes' | 'mouth';

/**
 * A cue under its `covered` limit says that the part is hidden. Every cue compares a face with its own
 * skin, so that skin tone and exposure cancel. `doubtful` lies below every bare London face and selfie;
 * `covered` lies below about 98 in 100 bare FairFace faces.
 */
const LIMITS = {
  /** Dark lenses dim the skin under the eyes. */
  underEyeLight: { covered: 0.42, doubtful: 0.5 },
  /** Any lens that hides the eye flattens the contrast of iris, white and lashes. */
  eyeContrast: { covered: 0.18, doubtful: 0.3 },
  /** Mirrored lenses reflect the sky. */
  underEyeWarmth: { covered: -0.22, doubtful: -0.15 },
  /** A mask is colder or darker than skin. These two are read beside the nose, above any beard. */
  cheekWarmth: { covered: -0.2, doubtful: -0.14 },
  cheekLight: { covered: 0.35, doubtful: 0.45 },
  /** A hand has the colour of skin, but neither the dark line between the lips nor their red. */
  lipContrast: { covered: 0.18, doubtful: 0.26 },
};

type Cues = Partial<Record<keyof typeof LIMITS, number>>;

/** Keeps ratios of near-black colours from swinging with noise. */
const NOISE_FLOOR = 10;

function warmthOf([red, , blue]: Colour): number {
  return (red - blue) / (red + blue + 2 * NOISE_FLOOR);
}

function rednessOf([red, green]: Colour): number {
  return (red - green) / (red + green + 2 * NOISE_FLOOR);
}

function spread(values: number[]): number {
  return quantile(values, 0.95) - quantile(values, 0.05);
}

/** The deepest valley or highest ridge along a line. A mask's edge is only a step, and has none. */
function relief(values: number[]): number {
  const depths = values.map((value, index) => {
    const sides = [values.slice(0, index + 1), values.slice(index)];
    const valley = Math.min(...sides.map((side) => Math.max(...side) - value));
    return Math.max(valley, Math.min(...sides.map((side) => value - Math.min(...side))));
  });
  return Math.max(...depths);
}

function cuesOf({ patch, points68 }: FaceScan): Record<CoverPart, Cues> {
  const at = (name: Point68Name): PatchPoint => toPatch(patch, point68(points68, name));
  // About one face width, and the same for a turned head.
  const unit = 1.15 * distance(at('nasion'), at('chin'));
  const area = ({ x, y }: PatchPoint, halfWidth: number, halfHeight: number, down = 0): Colour[] =>
    coloursIn(
      patch,
      { x: x - halfWidth * unit, y: y + (down - halfHeight) * unit },
      { x: x + halfWidth * unit, y: y + (down + halfHeight) * unit },
    );

  const eyes = SIDES.map((side) => between(at(`${side}EyeOuter`), at(`${side}EyeInner`)));
  const underEyes = eyes.map((eye) => typicalColour(area(eye, 0.08, 0.025, 0.075)));
  // A mask may hide the cheeks and a fringe the brow, so the eyes get the benefit of the doubt.
  const skins = [eyes.flatMap((eye) => area(eye, 0.06, 0.03, 0.27)), area(at('nasion'), 0.05, 0.04, -0.13)].map(
    typicalColour,
  );
  const skinLight = Math.min(...skins.map(lumaOf)) + NOISE_FLOOR / 2;

  const upperFace = typicalColour([
    ...eyes.flatMap((eye) => area(eye, 0.05, 0.02, 0.1)),
    ...area(at('nasion'), 0.04, 0.06, -0.02),
  ]);
  const besideNose = typicalColour(area(at('noseTip'), 0.25, 0.03, 0.01));
  const mouth = between(at('upperLipBottom'), at('lowerLipTop'));
  // The rows reach past the fullest lips, to the skin on both sides.
  const lipRows = Array.from({ length: 21 }, (_, row) => typicalColour(area(mouth, 0.1, 0.005, (row - 10) * 0.014)));
  const lipLumas = lipRows.map(lumaOf);

  return {
    eyes: {
      underEyeLight: Math.max(...underEyes.map(lumaOf)) / skinLight,
      eyeContrast: Math.max(...eyes.map((eye) => spread(area(eye, 0.08, 0.035).map(lumaOf)))) / skinLight,
      underEyeWarmth: Math.max(...underEyes.map(warmthOf)) - Math.min(...skins.map(warmthOf)),
    },
    mouth: {
      cheekWarmth: warmthOf(besideNose) - warmthOf(upperFace),
      cheekLight: lumaOf(besideNose) / lumaOf(upperFace),
      lipContrast: relief(lipLumas) / Math.max(...lipLumas) + relief(lipRows.map(rednessOf)),
    },
  };
}

/** A cue that cannot be read, because its area lies outside the photo, is NaN and says nothing. */
function judge(cues: Cues): Cover {
  const isUnder = (level: 'covered' | 'doubtful'): boolean =>
    Object.entries(cues).some(([name, value]) => value < LIMITS[name as keyof Cues][level]);
  if (isUnder('covered')) return 'covered';
  return isUnder('doubtful') ? 'doubtful' : 'clear';
}

/** Whether something hides the eyes or the mouth. The models place points there all the same, so this reads pixels. */
export const coverOf = onceForEach((face: FaceScan): Record<CoverPart, Cover> => {
  const { eyes, mouth } = cuesOf(face);
  return { eyes: judge(eyes), mouth: judge(mouth) };
});

/** `eyes-covered` and `mouth-covered`, for the parts named, each with the severity given. A doubt only warns. */
export function checkCover({ face }: Scan, parts: Partial<Record<CoverPart, Finding['severity']>>): Finding[] {
  if (!face) return [];
  const cover = coverOf(face);
  const findings = (['eyes', 'mouth'] as const).flatMap((part): Finding[] => {
    const severity = parts[part];
    if (!severity || cover[part] === 'clear') return [];
    return [{ code: `${part}-covered`, severity: cover[part] === 'covered' ? severity : 'warn' }];
  });
  return mostPressingFirst(findings);
}
