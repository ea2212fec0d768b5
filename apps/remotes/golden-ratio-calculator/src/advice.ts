import { drawGlasses, drawMakeup } from '@faceaura/measure';
import type { AdviceGroup, Stroke } from '@faceaura/tool-sdk';
import type { Description } from './describe';

const GROUPS = ['glasses', 'brows', 'eyes', 'lips'] as const;
/** Each tip answers one proportion, so it ranks below advice that weighs a whole face or feature. */
const RANK = 0.08;

type Tips = Record<string, [group: (typeof GROUPS)[number], illustration: Stroke[]]>;

/** None names a cut, frame, beard, blush or neckline: those follow from the whole outline, and could disagree. */
const TIPS: { [Aspect in 'balance' | 'eyeSpacing']: Record<Description[Aspect], Tips> } = {
  balance: {
    'usual-thirds': { underBrows: ['glasses', drawGlasses('oval', 'ovalFrames')] },
    'tall-forehead': {
      highFrames: ['glasses', drawGlasses('oval', 'ovalFrames')],
      filledBrows: ['brows', drawMakeup('oval', 'longBrows')],
    },
    'long-midface': { lowBridge: ['glasses', drawGlasses('oval', 'ovalFrames')] },
    'long-lower-face': { fullLip: ['lips', drawMakeup('oval', 'fullLip')] },
  },
  eyeSpacing: {
    close: {
      outerShadow: ['eyes', drawMakeup('oval', 'outerShadow')],
      longBrows: ['brows', drawMakeup('oval', 'longBrows')],
    },
    medium: { centredLenses: ['glasses', drawGlasses('oval', 'ovalFrames')] },
    wide: {
      innerShadow: ['eyes', drawMakeup('oval', 'innerShadow')],
      closeBrows: ['brows', drawMakeup('oval', 'closeBrows')],
    },
  },
};

export function recommend({ balance, eyeSpacing }: Description): AdviceGroup[] {
  const tips = Object.entries({ ...TIPS.balance[balance], ...TIPS.eyeSpacing[eyeSpacing] });
  return GROUPS.map((id) => ({
    id,
    topic: id,
    items: tips
      .filter(([, [group]]) => group === id)
      .map(([tip, [, illustration]]) => ({
        title: `tips.${tip}.title`,
        reason: `tips.${tip}.reason`,
        rank: RANK,
        illustration,
      })),
  })).filter(({ items }) => items.length > 0);
}
