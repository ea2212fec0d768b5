import { drawBeard, drawEarrings, drawGlasses, drawHair, drawMakeup, drawNeckline } from '@faceaura/measure';
import type { AdviceGroup, Stroke } from '@faceaura/tool-sdk';
import type { Description } from './describe';

type Tips = Record<string, Stroke[]>;

const TIPS: { [Aspect in keyof Description]: Record<Description[Aspect], Tips> } = {
  balance: {
    'usual-thirds': {
      sweptBack: drawHair('oval', 'topKnot'),
      evenFrames: drawGlasses('oval', 'rectangular'),
      stubble: drawBeard('oval', 'stubble'),
    },
    'tall-forehead': {
      curtain: drawHair('oval', 'curtain'),
      crop: drawHair('oval', 'crop'),
      browline: drawGlasses('oval', 'browline'),
    },
    'long-midface': {
      deepFrames: drawGlasses('oval', 'deep'),
      levelBlush: drawMakeup('oval', 'blushLevel'),
      cheekWaves: drawHair('oval', 'waves'),
    },
    'long-lower-face': {
      height: drawHair('oval', 'quiff'),
      fullLip: drawMakeup('oval', 'fullLip'),
      moustache: drawBeard('oval', 'moustache'),
    },
  },
  length: {
    short: { vNeck: drawNeckline('round', 'vNeck'), drops: drawEarrings('round', 'drops') },
    medium: { scoop: drawNeckline('oval', 'scoop'), hoops: drawEarrings('oval', 'hoops') },
    long: { highNeck: drawNeckline('oblong', 'highNeck'), studs: drawEarrings('oblong', 'buttons') },
  },
  eyeSpacing: {
    close: { outerShadow: drawMakeup('oval', 'outerShadow'), longBrows: drawMakeup('oval', 'longBrows') },
    medium: { centredLenses: drawGlasses('oval', 'ovalFrames') },
    wide: { innerShadow: drawMakeup('oval', 'innerShadow'), closeBrows: drawMakeup('oval', 'closeBrows') },
  },
};

export function recommend({ balance, length, eyeSpacing }: Description): AdviceGroup[] {
  const chosen = {
    balance: TIPS.balance[balance],
    length: TIPS.length[length],
    eyeSpacing: TIPS.eyeSpacing[eyeSpacing],
  };
  return Object.entries(chosen).map(([id, tips]) => ({
    id,
    items: Object.entries(tips).map(([tip, illustration]) => ({
      title: `tips.${tip}.title`,
      reason: `tips.${tip}.reason`,
      illustration,
    })),
  }));
}
