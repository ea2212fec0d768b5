import type { Advice, AdviceLine } from '@faceaura/tool-sdk';
import { hairLook } from './hair-look';
import type { Sitter } from '../../sketch/sitter';
import { TEXTURES, type Answers } from '../answers';
import { figure, worded } from '../lines';
import type { Face } from '../needs';
import { drawOnce } from '../../sketch/draw-once';
import { FRONT } from '../../sketch/head';
import { chooseCuts, type ChosenCut } from './choose-cuts';
import type { Cut } from './cut';
import { drawCut, hairOn } from './draw-cut';

function briefOf({ cut, texture }: ChosenCut, answers: Answers): AdviceLine[] {
  const [top, sides, back] = cut.lengths;
  return [
    figure('top', 'cm', top),
    figure('sides', 'cm', sides),
    figure('back', 'cm', back),
    ...(cut.guards ? [figure('guards', 'guard', ...cut.guards)] : []),
    worded('finish', cut.finish),
    worded('fringe', cut.fringe ?? 'none'),
    worded('parting', cut.parting ?? 'none'),
    // Unasked, it is said only where it tells how the lengths are measured.
    ...(answers.texture || texture === 'curly' || texture === 'coily'
      ? [worded('texture', cut.weave ? 'protective' : texture)]
      : []),
    figure('styling', 'minutes', cut.minutes[texture] ?? 0),
    figure(cut.weave ? 'redo' : 'trim', 'weeks', ...cut.weeks),
  ];
}

/** Until the visitor has named their texture, each cut says whose hair it is for. */
function suitsOf({ minutes }: Cut): string {
  const textures = TEXTURES.filter((texture) => texture in minutes);
  return `suits.${textures.length === TEXTURES.length ? 'any' : textures.join('-')}`;
}

export function adviseHair(face: Face, answers: Answers, sitter?: Sitter): Record<'shortHair' | 'longHair', Advice[]> {
  const isReceding = answers.temples === 'receding';
  const chosen = chooseCuts(face, answers);
  const [shortHair, longHair] = ['short', 'long'].map((wanted) =>
    chosen
      .filter(({ length }) => length === wanted)
      .map((each): Advice => {
        const { id, cut, texture, reason, rank } = each;
        const drawnAs = cut.styledAs ?? texture;
        const look = sitter && hairLook(hairOn(FRONT, cut, drawnAs, isReceding), sitter);
        return {
          title: `style.${id}`,
          ...(!answers.texture && { detail: suitsOf(cut) }),
          reason,
          rank,
          lines: briefOf(each, answers),
          say: `say.${id}`,
          ...drawOnce([id, texture, isReceding], () => drawCut(cut, drawnAs, isReceding)),
          ...(look && { look }),
        };
      }),
  );
  return { shortHair, longHair };
}
