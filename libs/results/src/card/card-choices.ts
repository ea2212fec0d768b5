import type { Advice, Report, Unit } from '@faceaura/tool-sdk';

/** More would not be readable on a phone held out across a counter. */
export const MOST_METRICS = 8;
export const MOST_STYLES = 6;
export const LONGEST_NOTE = 160;

const METRICS_AT_FIRST = 6;
const STYLES_AT_FIRST = 3;
/** What a shop can cut or order by. */
const LENGTHS: readonly Unit[] = ['mm', 'cm', 'in'];

/** What the visitor wants on the card. */
export interface CardChoices {
  metrics: readonly string[];
  /** As `styleId` gives them. */
  styles: readonly string[];
  showsPhoto: boolean;
  showsLines: boolean;
  note: string;
}

/** Two groups may give the same advice. */
export function styleId(groupId: string, { title }: Advice): string {
  return `${groupId} ${title}`;
}

/** The headline and the lengths before the other metrics, and the best drawn style of each of the first groups. */
export function firstChoices({ metrics, headline, recommendations }: Report): CardChoices {
  const rank = (id: string): number => (id === headline ? 0 : LENGTHS.includes(metrics[id].unit) ? 1 : 2);
  const styles = recommendations
    .flatMap(({ id, items }) => items.map((advice, place) => ({ id: styleId(id, advice), advice, place })))
    .sort((a, b) => Number(!a.advice.illustration) - Number(!b.advice.illustration) || a.place - b.place);
  return {
    metrics: Object.keys(metrics)
      .sort((a, b) => rank(a) - rank(b))
      .slice(0, METRICS_AT_FIRST),
    styles: styles.slice(0, STYLES_AT_FIRST).map(({ id }) => id),
    showsPhoto: false,
    showsLines: true,
    note: '',
  };
}
