import { round, type Patch } from '@faceaura/measure';
import type { Analysis, AnalyzeInput, Options, Refusal } from '@faceaura/tool-sdk';
import { adviceFor } from './advice';
import { readColouring } from './colouring';
import { DEPTHS, PALETTES, UNDERTONES } from './palettes';

/** Null for a value that is none of the choices. */
function answerTo<Choice extends string>(
  choices: readonly Choice[],
  value: Options[string],
): Choice | undefined | null {
  const text = String(value ?? '')
    .trim()
    .toLowerCase();
  return text === '' ? undefined : (choices.find((choice) => choice === text) ?? null);
}

export function analyze(input: AnalyzeInput<Patch>): Analysis | Refusal {
  const answered = answerTo(UNDERTONES, input.options.undertone);
  // It is not called `depth`, since that is a preference and would follow the visitor to a friend's photo.
  const ownDepth = answerTo(DEPTHS, input.options.ownDepth);
  if (answered === null) return { refusal: 'unknown-answer', option: 'undertone' };
  if (ownDepth === null) return { refusal: 'unknown-answer', option: 'ownDepth' };
  const colouring = readColouring(input);
  if ('refusal' in colouring) return colouring;

  const { mesh, samples, lightness, spread, contrast, tint } = colouring;
  const depth = ownDepth ?? colouring.depth;
  const undertone = answered ?? tint?.undertone;
  const palette = PALETTES[depth][undertone ?? 'neutral'];
  const isUnsure = colouring.isDim && !ownDepth;

  return {
    verdict: undertone ? palette.season : depth,
    traits: { depth, contrast, ...(undertone && { undertone }) },
    metrics: {
      skinLightness: { value: round(lightness, 0), unit: 'points' },
      featureContrast: { value: round(100 * spread, 0), unit: 'percent' },
      ...(tint && { skinHue: { value: round(tint.hue, 1), unit: 'degrees' } }),
    },
    warnings: isUnsure ? ['depth-unsure'] : [],
    notes: ['seasons', ...(tint && !answered ? ['suggested'] : []), ...(samples.hair ? [] : ['hair-unseen'])],
    questions: [
      { option: 'undertone', choices: [...UNDERTONES], answer: answered },
      { option: 'ownDepth', choices: [...DEPTHS], answer: ownDepth },
    ],
    offersRetake: isUnsure,
    recommendations: adviceFor(palette, { mesh, skin: samples.skin.colour, contrast, hasSeason: Boolean(undertone) }),
  };
}
