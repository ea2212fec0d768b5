import { applyLayer, clamp, type AgeGenderReading, type LastLayer } from '@faceaura/measure';

export interface AgeModel {
  layer: LastLayer;
  /** Half the range's width, over the root of the age: errors grow with age, but more slowly than it does. */
  reach: number;
}

export interface AgeEstimate {
  value: number;
  low: number;
  high: number;
}

/** A linear layer can answer anything; these are the ends of a human life as a photo shows it. */
const AGES = { youngest: 1, oldest: 100 };
export const YOUNGEST_BAND = 'under-20';

export function pointEstimate(layer: LastLayer, { age, features }: AgeGenderReading): number {
  return clamp(applyLayer(layer, { stock: age, features }), AGES.youngest, AGES.oldest);
}

/** In whole years. */
export function estimateAge({ layer, reach }: AgeModel, reading: AgeGenderReading): AgeEstimate {
  const age = pointEstimate(layer, reading);
  const [low, value, high] = [-1, 0, 1].map((side) => Math.max(0, Math.round(age + side * reach * Math.sqrt(age))));
  return { value, low, high };
}

/** FairFace's bands. */
export function bandOf(age: number): string {
  if (age < 20) return YOUNGEST_BAND;
  const decade = 10 * Math.floor(age / 10);
  return decade >= 70 ? '70+' : `${decade}-${decade + 9}`;
}
