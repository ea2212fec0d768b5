import { spanWidth, waistToNavel, type BodyPart, type PartSpan } from '../photo/body-widths';
import { LEVEL, type Figure } from '../photo/figure';
import type { Stance } from '../photo/stance';

/** A width as a share of the person's height, with its standard error in the same unit. */
export interface WidthReading {
  part: BodyPart;
  share: number;
  error: number;
}

export interface PhotoReadings {
  widths: WidthReading[];
  /** The standard error, as a share, by which all the widths are off together. */
  scaleError: number;
  /** The waist's width is given at the navel. This turns the girth there into the girth at the waist's own level. */
  waistFactor: number;
}

// The errors below are reasoned from the model's resolution and from anatomy. None is fitted: no set of clothed
// photos with tape measurements is open to us. They are in statures, where 0.006 is a centimetre.

/** The mask has 256 cells across a square of 1.25 statures. Each of two edges may be one cell out. */
const MASK_ERROR = (Math.SQRT2 * 1.25) / 256;
/** Chest and shoulder change with how the arms are held, and the hip with how far apart the feet are. */
const POSTURE_ERROR: Record<BodyPart, number> = { shoulder: 0.012, chest: 0.012, waist: 0, hip: 0.008 };
/** Half an arm's radius, for each edge that an arm hides. */
const HIDDEN_EDGE_ERROR = 0.013;
/** A loose cut has about 10 cm of ease, which adds anything from nothing to 3 cm of width. */
const LOOSE_CLOTHES = { allowance: 0.009, error: 0.009 };
/** Hair and shoes add up to 2% to a figure's height, and a camera 2 m away distorts it by about 3%. */
const SCALE_ERROR = Math.hypot(0.02, 0.03);
/** Added when the height has to be judged from the torso alone. */
const TORSO_SCALE_ERROR = 0.06;
/** A torso's depth over its width, at the waist and hip of ANSUR II. */
const DEPTH_TO_WIDTH = 0.7;

/** How much of its width a turned body shows, taking it for an ellipse. */
function turnedShare(degrees: number): number {
  const radians = (degrees * Math.PI) / 180;
  return Math.hypot(Math.cos(radians), DEPTH_TO_WIDTH * Math.sin(radians));
}

/** Takes the camera and the clothes out of the spans, and says how far to trust what is left. */
export function widthReadings(
  figure: Figure,
  spans: readonly PartSpan[],
  stance: Stance,
  looseClothes: boolean,
): PhotoReadings {
  const waist = spans.find(({ part }) => part === 'waist');
  const narrowing = waist ? waistToNavel(figure, waist) : 1;
  const turned = turnedShare(stance.turn);
  const widths = spans.map((span): WidthReading => {
    const seen = spanWidth(span) / (stance.height ?? 1) / turned / (span === waist ? narrowing : 1);
    const corrected = seen * stance.depthRatio ** ((span.level - LEVEL.hipJoint) / LEVEL.shoulder);
    return {
      part: span.part,
      share: corrected - (looseClothes ? LOOSE_CLOTHES.allowance : 0),
      error: Math.hypot(
        MASK_ERROR,
        span.isCorrected ? 0 : POSTURE_ERROR[span.part],
        HIDDEN_EDGE_ERROR * Math.sqrt(span.hiddenEdges),
        looseClothes ? LOOSE_CLOTHES.error : 0,
        // A correction is itself a guess, and may be wrong by its own size.
        corrected - seen,
      ),
    };
  });
  const scaleError = Math.hypot(
    SCALE_ERROR,
    stance.height === undefined ? TORSO_SCALE_ERROR : 0,
    (stance.depthRatio - 1) / 2,
    1 - turned,
  );
  // A girth goes with width plus depth, and a waist narrows at the sides far more than from front to back.
  return { widths, scaleError, waistFactor: (narrowing + DEPTH_TO_WIDTH) / (1 + DEPTH_TO_WIDTH) };
}
