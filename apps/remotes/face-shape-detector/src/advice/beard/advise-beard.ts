import type { Advice } from '@faceaura/tool-sdk';
import { beardLook } from './beard-look';
import type { Sitter } from '../../sketch/sitter';
import type { Answers } from '../answers';
import { best, rankStyles, SLIGHT_LEAD, withReason, type Ranked } from '../effects';
import { figure, worded } from '../lines';
import type { Face } from '../needs';
import { drawOnce } from '../../sketch/draw-once';
import { BEARDS, LONG_BEARD, type Beard } from './beards';
import { drawBeard } from './draw-beard';

export function adviseBeard(face: Face, { beard: wanted }: Answers, sitter?: Sitter): Advice[] {
  const beards: Record<string, Beard> = BEARDS;
  const ids = Object.keys(beards).filter(
    (id) => !wanted || wanted === (beards[id].lengths[1] >= LONG_BEARD ? 'long' : 'short'),
  );
  const ranked = rankStyles(face, ids, (id) => beards[id].effects, SLIGHT_LEAD);
  const meritsOf = ({ id }: Ranked<string>): string[] => [
    beards[id].lengths[1] >= LONG_BEARD ? 'fuller' : 'soonGrown',
    beards[id].neckLine === 'sharp' || beards[id].neckLine === 'shaved' ? 'crisp' : 'forgiving',
  ];
  return withReason(best(ranked, 3, 2), meritsOf).map(({ id, reason, rank }) => {
    const { lengths, cheekLine, neckLine, minutes, weeks } = beards[id];
    const [cheeks, chin, moustache] = lengths;
    return {
      title: `style.${id}`,
      reason,
      rank,
      lines: [
        ...(cheeks ? [figure('cheeks', 'mm', cheeks)] : []),
        figure('chin', 'mm', chin),
        figure('moustache', 'mm', moustache),
        worded('cheekLine', cheekLine),
        worded('neckLine', neckLine),
        figure('styling', 'minutes', minutes),
        figure('trim', 'weeks', ...weeks),
      ],
      say: `say.${id}`,
      ...drawOnce([id], () => drawBeard(beards[id])),
      ...(sitter && { look: beardLook(beards[id], sitter) }),
    };
  });
}
