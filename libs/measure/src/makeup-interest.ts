const INTERESTS = ['none', 'light', 'full'] as const;

export type MakeupInterest = (typeof INTERESTS)[number];

/** Fits tool-sdk's Question. */
export interface MakeupQuestion {
  option: 'makeup';
  choices: string[];
  answer?: MakeupInterest;
  isAboutAdvice: true;
}

/** Asks how much makeup the visitor wears. A value that is not one of the choices counts as no answer. */
export function makeupQuestion(value: unknown): MakeupQuestion {
  const answer = INTERESTS.find((choice) => choice === value);
  return { option: 'makeup', choices: [...INTERESTS], answer, isAboutAdvice: true };
}
