import { readBodyValue, SCHEMES, type BodyField, type Scheme, type ValueProblem } from '@faceaura/measure';
import type { Options, Refusal } from '@faceaura/tool-sdk';

export type BodyValues = Partial<Record<BodyField, number>>;

export function invalid(option: string, problem: ValueProblem | 'unknown-scheme'): Refusal {
  return { refusal: 'invalid-measurements', option, detail: `problem.${problem}` };
}

export function isGiven(value: Options[string]): boolean {
  return String(value ?? '').trim() !== '';
}

/** The fields that are given, in centimetres and kilograms. Text goes through the same parser as the form's. */
export function readValues(options: Options, fields: readonly BodyField[]): BodyValues | Refusal {
  const values: BodyValues = {};
  for (const field of fields.filter((name) => isGiven(options[name]))) {
    const reading = readBodyValue(field, String(options[field]));
    if ('problem' in reading) return invalid(field, reading.problem);
    values[field] = reading.value;
  }
  return values;
}

export interface SchemeChoice {
  scheme: Scheme;
  /** Until the visitor chooses, the one published scheme is used and the report says so. The photo never decides. */
  isChosen: boolean;
}

export function readScheme({ scheme: typed }: Options): SchemeChoice | Refusal {
  if (!isGiven(typed)) return { scheme: 'women', isChosen: false };
  const scheme = SCHEMES.find((name) => name === String(typed).trim().toLowerCase());
  return scheme ? { scheme, isChosen: true } : invalid('scheme', 'unknown-scheme');
}
