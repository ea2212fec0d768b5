export type Shape = 'balanced' | 'full' | 'slim' | 'wide' | 'compact' | 'heart';

/** Each trait's names for a low, a middling and a high value of its metric. */
export const BANDS = {
  fullness: ['slim', 'medium', 'full'],
  balance: ['lowerLed', 'classic', 'even'],
  width: ['compact', 'medium', 'wide'],
  bow: ['soft', 'gentle', 'defined'],
  corners: ['dipped', 'level', 'lifted'],
} as const;

export type Traits = { [Trait in keyof typeof BANDS]: (typeof BANDS)[Trait][number] };
