import { drawGlasses, drawHair, drawMakeup } from '@faceaura/measure';
import type { Advice, AdviceGroup, Stroke } from '@faceaura/tool-sdk';
import { DIFFERENCES, type Difference, type Lean } from './differences';

function tip(id: string, illustration?: Stroke[]): Advice {
  return { title: `tips.${id}.title`, reason: `tips.${id}.reason`, ...(illustration && { illustration }) };
}

const PLACEMENTS = {
  higherBrow: 'liftBrow',
  moreOpenEye: 'oneLiner',
  higherMouthCorner: 'liftLip',
  widerJaw: 'contourJaw',
} as const;

/** A difference gets a tip only when it was measured. The rest holds for every face. */
export function recommend(leans: Record<Difference, Lean>): AdviceGroup[] {
  const found = DIFFERENCES.filter((id) => leans[id] !== 'even');
  const levelsDiffer = leans.higherBrow !== 'even';
  return [
    { id: 'makeup', items: found.map((id) => tip(id, drawMakeup('oval', PLACEMENTS[id]))) },
    {
      id: 'styling',
      items: [
        found.length > 1
          ? tip('sideParting', drawHair('oval', 'waves'))
          : tip('centreParting', drawHair('oval', 'sleek')),
        levelsDiffer
          ? tip('curvedFrames', drawGlasses('oval', 'roundFrames'))
          : tip('straightFrames', drawGlasses('oval', 'browline')),
      ],
    },
    { id: 'photos', items: ['turn', 'light', 'flip'].map((id) => tip(id)) },
  ].filter(({ items }) => items.length > 0);
}
