import type { Answers, Texture } from '../answers';
import { best, inOrder, rankStyles, withReason, type Ranked } from '../effects';
import type { Face } from '../needs';
import type { Cut } from './cut';
import { LONG_CUTS, SHORT_CUTS } from './cuts';

const MOST_MINUTES = { low: 2, medium: 8, high: Infinity };
/** Someone who enjoys styling is shown cuts that take at least this many minutes. */
const STYLED = 4;
/** Knowing nothing of the hair, the cuts that most people can wear start further ahead. */
const UNSURE_LEAD = 1.5;
const CUTS: Record<ChosenCut['length'], Record<string, Cut>> = { short: SHORT_CUTS, long: LONG_CUTS };
const SHOWN = { ofEachLength: 3, ofOneLength: 5 };

export interface ChosenCut extends Ranked<string> {
  cut: Cut;
  length: 'short' | 'long';
  /** The visitor's, or else the one in which the cut is commonest. */
  texture: Texture;
}

function textureOf({ minutes }: Cut, answers: Answers): Texture {
  return answers.texture ?? (Object.keys(minutes)[0] as Texture);
}

/** The cuts that work with the visitor's texture, hairline and time. Where none is quick enough, the quickest stay. */
function suitable(cuts: Record<string, Cut>, answers: Answers): string[] {
  const minutes = (id: string): number => cuts[id].minutes[textureOf(cuts[id], answers)] ?? NaN;
  const possible = Object.keys(cuts).filter(
    (id) => minutes(id) >= 0 && (answers.temples !== 'receding' || cuts[id].suitsReceding),
  );
  const most = Math.max(MOST_MINUTES[answers.upkeep ?? 'high'], Math.min(...possible.map(minutes)));
  const least = answers.upkeep === 'high' ? Math.min(STYLED, Math.max(...possible.map(minutes))) : 0;
  return possible.filter((id) => minutes(id) >= least && minutes(id) <= most);
}

function recedingReason({ fringe, lengths }: Cut): string {
  return `because.${fringe ? 'recedingFringe' : lengths[1] > 3 ? 'recedingLoose' : 'recedingShort'}`;
}

function rankCuts(face: Face, answers: Answers, length: ChosenCut['length'], ids: string[]): ChosenCut[] {
  const lead = answers.texture ? 1 : UNSURE_LEAD;
  return rankStyles(face, ids, (id) => CUTS[length][id].effects, lead).map((style): ChosenCut => {
    const cut = CUTS[length][style.id];
    const reasons = [...(answers.temples === 'receding' ? [recedingReason(cut)] : []), ...style.reasons];
    if (reasons.length === 0 && cut.isClassic && style.fit > 0) reasons.push('because.classic');
    return { ...style, reasons, cut, length, texture: textureOf(cut, answers) };
  });
}

function inTurn(lists: ChosenCut[][]): ChosenCut[] {
  return lists
    .flatMap((list) => list.map((cut, place) => ({ cut, place })))
    .sort((a, b) => a.place - b.place)
    .map(({ cut }) => cut);
}

/** While the texture is unknown, cuts for straight or wavy hair take turns with those for curls and coils. */
function ofLength(face: Face, answers: Answers, length: ChosenCut['length']): ChosenCut[] {
  const most = answers.length ? SHOWN.ofOneLength : SHOWN.ofEachLength;
  const ids = suitable(CUTS[length], answers);
  if (answers.texture) return best(rankCuts(face, answers, length, ids), most, Math.ceil(most / 2));
  const isCurled = (id: string): boolean => ['curly', 'coily'].includes(textureOf(CUTS[length][id], answers));
  const kinds = [ids.filter((id) => !isCurled(id)), ids.filter(isCurled)];
  return inTurn(kinds.map((kind) => best(rankCuts(face, answers, length, kind), most, 1))).slice(0, most);
}

/** The best first. With no length asked for, short and long cuts take turns. */
function ordered(face: Face, answers: Answers): ChosenCut[] {
  const lengths = answers.length ? [answers.length] : (['short', 'long'] as const);
  const turns = inTurn(lengths.map((length) => ofLength(face, answers, length)));
  if (answers.texture && answers.length) return turns;
  // Each of the first few is the best of its kind, and the one that does most for the face leads.
  const kinds = answers.texture || answers.length ? 2 : 3;
  const measure = answers.texture ? 'rank' : 'fit';
  return inOrder([...turns.slice(0, kinds).sort((a, b) => b[measure] - a[measure]), ...turns.slice(kinds)]);
}

function meritsOf({ cut, texture, length }: ChosenCut): string[] {
  const merits = {
    protective: cut.weave,
    quick: (cut.minutes[texture] ?? Infinity) <= 2,
    lasting: cut.weeks[0] >= 8,
    tied: cut.tie,
    neat: cut.guards,
    fringed: cut.fringe,
    parted: cut.parting,
    natural: !cut.styledAs && !cut.weave,
    [length]: true,
  };
  return Object.keys(merits).filter((merit) => merits[merit]);
}

export function chooseCuts(face: Face, answers: Answers): (ChosenCut & { reason: string })[] {
  return withReason(ordered(face, answers), meritsOf);
}
