import type { Topic } from '@faceaura/tool-sdk';

/** The options that tools share by name, and that hold for a visitor whatever the photo. */
export const CHOICES = {
  texture: ['straight', 'wavy', 'curly', 'coily'],
  length: ['short', 'long'],
  upkeep: ['low', 'medium', 'high'],
  temples: ['full', 'receding'],
  covering: ['none', 'scarf', 'turban'],
  beard: ['none', 'short', 'long'],
  makeup: ['none', 'light', 'full'],
  scheme: ['women', 'men'],
  undertone: ['warm', 'neutral', 'cool'],
  depth: ['light', 'medium', 'deep'],
  contrast: ['low', 'medium', 'high'],
} as const;

export type Preference = keyof typeof CHOICES;
export const PREFERENCES = Object.keys(CHOICES) as Preference[];

export const WANTS = ['cut', 'glasses', 'beard', 'makeup', 'clothes'] as const;
export type Want = (typeof WANTS)[number];

/** What a visitor can come for: the topics that they then read, and the questions that matter to those. */
export const ERRANDS: Record<Want, { topics: Topic[]; questions: Preference[] }> = {
  cut: { topics: ['hair'], questions: ['texture', 'length', 'upkeep', 'temples', 'covering'] },
  glasses: { topics: ['glasses'], questions: [] },
  beard: { topics: ['beard'], questions: ['beard'] },
  makeup: { topics: ['brows', 'eyes', 'lips', 'colour'], questions: ['makeup'] },
  clothes: { topics: ['colour', 'clothes'], questions: ['scheme'] },
};

/** Read by a visitor who has not said what they came for. */
export const EVERYONES_TOPICS: readonly Topic[] = ['hair', 'glasses', 'brows', 'colour', 'clothes'];

export function topicsOf(wants: readonly Want[]): Topic[] {
  return wants.flatMap((want) => ERRANDS[want].topics);
}

/** On a tool's own page, to have answered a question about a beard or makeup is to have asked for it. */
export function openTopics(wants: readonly Want[], answers: Partial<Record<Preference, string | null>>): Topic[] {
  const answered = (['beard', 'makeup'] as const).filter((want) => answers[want] && answers[want] !== 'none');
  return [...EVERYONES_TOPICS, ...topicsOf([...wants, ...answered])];
}
