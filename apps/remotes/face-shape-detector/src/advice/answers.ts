import type { Options, Question } from '@faceaura/tool-sdk';

const CHOICES = {
  texture: ['straight', 'wavy', 'curly', 'coily'],
  length: ['short', 'long'],
  upkeep: ['low', 'medium', 'high'],
  beard: ['none', 'short', 'long'],
  covering: ['none', 'scarf', 'turban'],
  makeup: ['none', 'light', 'full'],
} as const;

export const TEXTURES = CHOICES.texture;

export type Answers = { [Option in keyof typeof CHOICES]?: (typeof CHOICES)[Option][number] };

/** The questions with the visitor's answers. A value that is not one of the choices counts as no answer. */
export function ask(options: Options): Question[] {
  return Object.entries<readonly string[]>(CHOICES).map(([option, choices]) => ({
    option,
    choices: [...choices],
    answer: choices.find((choice) => choice === options[option]),
    isAboutAdvice: true,
  }));
}

export function answersTo(questions: readonly Question[]): Answers {
  return Object.fromEntries(questions.map(({ option, answer }) => [option, answer]));
}
