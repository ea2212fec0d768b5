import { clamp, round, sum } from '@faceaura/measure';
import type { Face, Need } from './needs';

/** What a style can do for a face, and the need that each answers. `because.<effect>` says so to the visitor. */
const EFFECTS = {
  // Hair.
  height: ['short'],
  lines: ['short'],
  crisp: ['curved'],
  diagonal: ['curved'],
  fringe: ['long'],
  width: ['long'],
  soft: ['angular'],
  jaw: ['angular'],
  temples: ['wideJaw', 'narrowBrow'],
  chin: ['narrowJaw'],
  veil: ['wideBrow'],
  open: ['even'],
  // Beards.
  chinLength: ['short'],
  edges: ['curved'],
  cheekFull: ['long'],
  levelLine: ['long'],
  roundChin: ['angular'],
  noBulk: ['wideJaw'],
  build: ['narrowJaw'],
  follow: ['even'],
  // Glasses.
  corners: ['curved'],
  lift: ['short'],
  depth: ['long'],
  topBar: ['long'],
  curves: ['angular'],
  fineRim: ['angular'],
  topWeight: ['narrowBrow', 'wideJaw'],
  light: ['wideBrow'],
  lowWeight: ['narrowJaw'],
  echo: ['even'],
  contrast: ['even'],
} satisfies Record<string, Need[]>;

export type Effect = keyof typeof EFFECTS;

/** How much a style's first, second and third effect count. */
const WEIGHTS = [1, 0.8, 0.6];
/**
 * Scores move from one photo to the next, so a style that most people can wear leads until another suits the face
 * clearly better. The first in a list starts this much of a need ahead, and the one at `halvedAt` half as much.
 */
const LEAD = { first: 0.92, halvedAt: 3 };
/** The share of that lead in a list as short as the frames or the beards, where most faces would get the first. */
export const SLIGHT_LEAD = 0.35;

export interface Ranked<Id> {
  id: Id;
  /** Above 0, it does more for the face than against it. */
  fit: number;
  /** From about 0.5 to 1. */
  rank: number;
  /** The keys of the reasons that are true of this face, the strongest first. */
  reasons: string[];
}

/** The styles in the order in which they suit the face. They are given with the most familiar first. */
export function rankStyles<Id>(face: Face, ids: Id[], effectsOf: (id: Id) => Effect[], share = 1): Ranked<Id>[] {
  const ranked = ids.map((id, index) => {
    const gains = effectsOf(id).map((effect, place) => {
      const needs: Need[] = EFFECTS[effect];
      const gain = WEIGHTS[place] * Math.max(...needs.map((need) => face.needs[need]));
      return { effect, gain, isEvident: needs.some((need) => face.evident.includes(need)) };
    });
    const fit = sum(gains.map(({ gain }) => gain));
    const lead = (share * LEAD.first) / (1 + index / LEAD.halvedAt);
    const reasons = gains.filter(({ isEvident }) => isEvident).sort((a, b) => b.gain - a.gain);
    return {
      id,
      fit,
      rank: round(clamp(0.6 + 0.11 * (fit + lead), 0.5, 0.99), 4),
      reasons: reasons.map(({ effect }) => `because.${effect}`),
    };
  });
  return ranked.sort((a, b) => b.rank - a.rank);
}

/** Lowers any rank that would put a style ahead of one before it. */
export function inOrder<Style extends Ranked<unknown>>(styles: Style[]): Style[] {
  let ceiling = 1;
  return styles.map((style) => {
    ceiling = round(Math.min(style.rank, ceiling - 0.0001), 4);
    return { ...style, rank: ceiling };
  });
}

/** The first few that have a true reason; the others only make up a list that would be shorter than `fewest`. */
export function best<Style extends Ranked<unknown>>(ranked: Style[], most: number, fewest = 1): Style[] {
  const reasoned = ranked.filter(({ reasons }) => reasons.length > 0).slice(0, most);
  const others = ranked.filter(({ reasons }) => reasons.length === 0).slice(0, Math.max(0, fewest - reasoned.length));
  return inOrder([...reasoned, ...others]);
}

/**
 * Gives each style a reason that no style before it has had. One that suits the face only as those do is told apart by
 * one of its merits, `because.also.<merit>`; one that is a matter of taste, by `because.taste.<merit>`.
 */
export function withReason<Style extends Ranked<unknown>>(
  styles: Style[],
  meritsOf: (style: Style) => string[],
): (Style & { reason: string })[] {
  const said = new Set<string>();
  return styles.map((style) => {
    const kind = style.reasons.length > 0 ? 'also' : 'taste';
    const reasons = [...style.reasons, ...meritsOf(style).map((merit) => `because.${kind}.${merit}`)];
    const reason = reasons.find((each) => !said.has(each)) ?? reasons[0];
    said.add(reason);
    return { ...style, reason };
  });
}
