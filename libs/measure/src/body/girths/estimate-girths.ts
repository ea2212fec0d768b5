import type { BodyPart } from '../photo/body-widths';
import { expectation, observe, withUnknown, type Belief, type Combination } from './belief';
import type { PhotoReadings } from './width-readings';

export type GirthPart = 'chest' | 'waist' | 'hip';
export type BodyQuantity = 'height' | 'weight' | GirthPart | `${BodyPart}Width`;

/** How the logarithms of these quantities, in centimetres and kilograms, vary together in a population. */
export type BodyModel = Belief<BodyQuantity>;

export interface Estimate {
  value: number;
  /** How far the truth may lie to either side. */
  margin: number;
}

export interface GirthEstimates extends Record<GirthPart | 'waistToHip' | 'chestToHip', Estimate> {
  /** The standard error of each girth against the others, which is what decides a shape. */
  errorCm: number;
  /** True when the typed weight is far from what the photo and the height suggest. */
  inputsDisagree: boolean;
}

/**
 * A range reaches this many standard errors to each side. That is 90% on paper, and less in life: the model knows
 * only soldiers, and the photo's errors are reasoned and not measured.
 */
const RANGE_ERRORS = 1.645;
/** Height and weight are typed from memory, and a kilogram of a soldier is not shaped like everyone's. */
const TYPED_ERROR = { height: 0.01, weight: 0.05 };
/** Two careful people put the tape in different places, most of all at the waist: navel, or narrowest point. */
const TAPE_SITE_ERROR: Record<GirthPart, number> = { chest: 0.02, waist: 0.035, hip: 0.015 };
/** A typed weight more standard errors than this from the expected one is likelier a slip, such as pounds for kilos. */
const MOST_ERRORS_APART = 3.5;

/**
 * Girths from a photo's widths. This is a regression whose coefficients follow from what is known and how well:
 * a doubtful width counts for less and widens the ranges. Without a height, the population's mean stands in.
 */
export function estimateGirths(
  model: BodyModel,
  { widths, scaleError, waistFactor }: PhotoReadings,
  typed: { heightCm?: number; weightKg?: number },
): GirthEstimates {
  let belief = withUnknown(model, 'scale', scaleError);
  for (const { part, share, error } of widths) {
    belief = observe(belief, { [`${part}Width`]: 1, height: -1, scale: 1 }, Math.log(share), error / share);
  }
  if (typed.heightCm) belief = observe(belief, { height: 1 }, Math.log(typed.heightCm), TYPED_ERROR.height);

  let inputsDisagree = false;
  if (typed.weightKg) {
    const { mean, deviation } = expectation(belief, { weight: 1 });
    inputsDisagree = Math.abs(Math.log(typed.weightKg) - mean) > MOST_ERRORS_APART * deviation;
    belief = observe(belief, { weight: 1 }, Math.log(typed.weightKg), TYPED_ERROR.weight);
  }

  const estimate = (of: Combination<GirthPart>): Estimate => {
    const { mean, deviation } = expectation(belief, of);
    const siteErrors = (Object.keys(of) as GirthPart[]).map((part) => TAPE_SITE_ERROR[part]);
    const value = Math.exp(mean) * waistFactor ** (of.waist ?? 0);
    return { value, margin: value * RANGE_ERRORS * Math.hypot(deviation, ...siteErrors) };
  };
  const waist = estimate({ waist: 1 });
  return {
    chest: estimate({ chest: 1 }),
    waist,
    hip: estimate({ hip: 1 }),
    waistToHip: estimate({ waist: 1, hip: -1 }),
    chestToHip: estimate({ chest: 1, hip: -1 }),
    errorCm: (waist.value * expectation(belief, { waist: 1, chest: -1 }).deviation) / Math.SQRT2,
    inputsDisagree,
  };
}

/**
 * The chest-to-hip ratio that is as far from average as these shoulders are against these hips. Shoulders say little
 * about a bust, but it is they that set the line of a garment, so stylists let them stand for the upper body.
 */
export function shouldersAsChest(model: BodyModel, shoulderToHip: number): number {
  return shoulderToHip * Math.exp(expectation(model, { chest: 1, hip: -1, shoulderWidth: -1, hipWidth: 1 }).mean);
}
