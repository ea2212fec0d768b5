// From the samples, and the visitor's taps, to depth, contrast and hue. "London" is the Face Research Lab London Set.
import { clamp, faceFrame, type Colour, type DepthPoint, type Patch } from '@faceaura/measure';
import type { AnalyzeInput, Options, Refusal } from '@faceaura/tool-sdk';
import { balanced, lightnessOf, tintOf } from './cielab';
import type { Contrast, Depth, Undertone } from './palettes';
import {
  BURNT_OUT,
  coloursAround,
  eyeWhiteLightness,
  FEATURES,
  findSamples,
  middleOf,
  RADIUS,
  surfaceOf,
  type Sample,
} from './samples';

export const SPOTS = [...FEATURES, 'white'] as const;
export type Spot = (typeof SPOTS)[number];

/** In L*. At skin's usual b*, these are typology angles of about 37° and 0°. Chosen on London. */
const DEPTH_CUTS = { deep: 50, light: 62 };
/** They part London roughly in thirds, as do the hues. The customary hue of 55° would call nearly nobody there warm. */
const CONTRAST_CUTS = { low: 0.42, high: 0.57 };
const HUE_CUTS = { cool: 41, warm: 49 };
/** There is far more hair than iris to see. */
const HAIR_WEIGHT = 0.7;
/** The L* of the eyes' whites: London's `usual`, the least that is `lit` well, and where a photo is `dim`. */
const EYE_WHITE = { usual: 72, lit: 56, dim: 46 };
/** Eyes in shadow are darker than any exposure explains. */
const MOST_GAIN = 1.9;

/** Below this L* a JPEG's noise outweighs the light's colour. */
const WHITE = { darkest: 25, radius: 0.04 };
/** London's skin has hues from 25° to 58° and chromas from 9 to 24. Far beyond those, the spot was not white. */
const SKIN = { hues: [-10, 90], chromas: [6, 45] };

export interface Colouring {
  mesh: readonly DepthPoint[];
  samples: Partial<Record<Spot, Sample>> & { skin: Sample };
  lightness: number;
  depth: Depth;
  /** The face is so poorly lit that its depth is an estimate. */
  isDim: boolean;
  /** From 0 to 1. */
  spread: number;
  contrast: Contrast;
  /** Known only once the colour of the light is. */
  tint?: { hue: number; undertone: Undertone };
}

/** L* + 16 goes as the cube root of the light, so exposure scales it and leaves its ratios alone. */
const root = (lightness: number): number => lightness + 16;

function gap(a: Colour, b: Colour): number {
  const [one, other] = [a, b].map((colour) => root(lightnessOf(colour)));
  return Math.abs(one - other) / Math.max(one, other);
}

/** A dim room makes any skin dark, so the reading is raised as far as the eyes' whites have sunk. */
function inUsualLight(lightness: number, eyeWhite: number): number {
  const dimness = clamp((EYE_WHITE.lit - eyeWhite) / (EYE_WHITE.lit - EYE_WHITE.dim), 0, 1);
  return root(lightness) * Math.min(root(EYE_WHITE.usual) / root(eyeWhite), MOST_GAIN) ** dimness - 16;
}

function shareOf(value: Options[string]): number | undefined {
  const text = String(value ?? '').trim();
  return text === '' ? undefined : Number(text.replace(',', '.'));
}

function faultOf(white: Colour, skin: Colour): string | undefined {
  if (Math.max(...white) >= BURNT_OUT) return 'spot-burnt-out';
  if (lightnessOf(white) < WHITE.darkest) return 'spot-too-dark';
  const { hue, chroma } = tintOf(balanced(skin, white));
  const within = (value: number, [low, high]: number[]): boolean => value >= low && value <= high;
  return within(hue, SKIN.hues) && within(chroma, SKIN.chromas) ? undefined : 'spot-not-white';
}

export function readColouring({ scan, options, prepared }: AnalyzeInput<Patch>): Colouring | Refusal {
  const { patch, mesh } = scan?.face ?? {};
  if (!scan || !patch || !mesh) return { refusal: 'no-face' };
  const samples: Partial<Record<Spot, Sample>> = findSamples(patch, mesh);

  for (const spot of SPOTS) {
    const [x, y] = [shareOf(options[`${spot}X`]), shareOf(options[`${spot}Y`])];
    if (x === undefined && y === undefined) continue;
    const at = { x: (x ?? NaN) * (scan.width - 1), y: (y ?? NaN) * (scan.height - 1) };
    const radius = (spot === 'white' ? WHITE.radius : RADIUS[spot]) * faceFrame(mesh).pixelsPerUnit;
    const pictures = [x, y].every((share = NaN) => share >= 0 && share <= 1) ? [patch, prepared] : [];
    const colours = pictures
      .map((each) => (each ? coloursAround(each, at, radius) : []))
      .find(({ length }) => length > 0);
    if (!colours) return { refusal: 'spot-outside', option: `${spot}X` };
    samples[spot] = { at, colour: middleOf(colours) };
  }

  const { skin, hair, eyes, white } = samples;
  if (!skin || !eyes) return { refusal: 'face-cut-off' };
  const fault = white && faultOf(white.colour, skin.colour);
  if (fault) return { refusal: fault, option: 'whiteX' };

  const lightness = lightnessOf(skin.colour);
  const eyeWhite = eyeWhiteLightness(patch, mesh);
  const usual = inUsualLight(lightness, eyeWhite);
  const spread =
    HAIR_WEIGHT * gap(skin.colour, (hair ?? eyes).colour) + (1 - HAIR_WEIGHT) * gap(skin.colour, eyes.colour);
  const light = white && (prepared ? surfaceOf(prepared, white.colour) : white.colour);
  const hue = light && tintOf(balanced(skin.colour, light)).hue;
  return {
    mesh,
    samples: { ...samples, skin },
    lightness,
    depth: usual < DEPTH_CUTS.deep ? 'deep' : usual < DEPTH_CUTS.light ? 'medium' : 'light',
    isDim: eyeWhite < EYE_WHITE.dim,
    spread,
    contrast: spread < CONTRAST_CUTS.low ? 'low' : spread < CONTRAST_CUTS.high ? 'medium' : 'high',
    tint:
      hue === undefined
        ? undefined
        : { hue, undertone: hue < HUE_CUTS.cool ? 'cool' : hue < HUE_CUTS.warm ? 'neutral' : 'warm' },
  };
}
