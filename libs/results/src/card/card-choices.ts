import type { Advice, AdviceGroup, Language, Metric, Report, Topic, Unit } from '@faceaura/tool-sdk';
import { listedMetrics } from '../shown-parts';

/** More would not be readable on a phone held out across a counter. */
export const MOST_METRICS = 8;
const MOST_STYLES = 6;
export const LONGEST_NOTE = 160;

const METRICS_AT_FIRST = 6;
const STYLES_AT_FIRST = 3;
/** What a shop can cut or order by. */
const LENGTHS: readonly Unit[] = ['mm', 'cm', 'in'];

/** The readers who get a brief: the advice on their topics, the measurements in their unit, and nothing else. */
const BRIEFS: Partial<Record<Reader, { topics: Topic[]; unit?: Unit }>> = {
  barber: { topics: ['hair', 'beard'] },
  optician: { topics: ['glasses'], unit: 'mm' },
  shop: { topics: ['colour'] },
};

const READERS = ['barber', 'optician', 'shop', 'myself', 'friends'] as const;
export type Reader = (typeof READERS)[number];

export function isBrief(reader: Reader): boolean {
  return reader in BRIEFS;
}

function withSwatches(group: AdviceGroup): AdviceGroup {
  return { ...group, items: group.items.filter(({ swatches }) => swatches) };
}

/** What a card for this reader can hold. */
export function offerFor(report: Report, reader: Reader): { groups: AdviceGroup[]; metrics: [string, Metric][] } {
  const brief = BRIEFS[reader];
  return {
    groups: (reader === 'shop' ? report.recommendations.map(withSwatches) : report.recommendations).filter(
      ({ topic, items }) => items.length > 0 && (!brief || (topic && brief.topics.includes(topic))),
    ),
    metrics: listedMetrics(report).filter(([, { unit }]) => reader === 'myself' || unit === brief?.unit),
  };
}

/** A brief is offered where the advice has lines or swatches for it. */
export function readersOf(report: Report): Reader[] {
  const hasLines = ({ items }: AdviceGroup): boolean =>
    items.some(({ lines, swatches }) => (lines ?? swatches)?.length);
  return READERS.filter((reader) => !isBrief(reader) || offerFor(report, reader).groups.some(hasLines));
}

export function mostStyles(reader: Reader): number {
  return reader === 'myself' ? MOST_STYLES : STYLES_AT_FIRST;
}

/** The reader of what the visitor picked, or else of the first advice. */
function firstReader(report: Report): Reader {
  const { recommendations: groups } = report;
  const lead = groups.find(({ items }) => items.some(({ isChosen }) => isChosen)) ?? groups[0];
  return (
    readersOf(report).find((reader) => offerFor(report, reader).groups.some(({ id }) => id === lead.id)) ?? 'myself'
  );
}

/** What the visitor wants on the card. */
export interface CardChoices {
  reader: Reader;
  /** Without it, the page's. */
  language?: Language;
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

/**
 * The best style of each group, drawn ones first; a brief has one for each topic. The card speaks for the
 * visitor, so a group that is named after a question, such as `beard`, waits until they have answered it.
 */
function firstStyles(report: Report, reader: Reader): string[] {
  const { questions = [] } = report;
  // A palette goes whole.
  if (reader === 'shop')
    return offerFor(report, reader)
      .groups.flatMap(({ id, items }) => items.map((each) => styleId(id, each)))
      .slice(0, STYLES_AT_FIRST);
  const unanswered = questions.filter(({ answer }) => answer === undefined).map(({ option }) => option);
  return offerFor(report, reader)
    .groups.filter(({ id }) => !unanswered.includes(id))
    .filter((group, _, all) => !isBrief(reader) || group === all.find(({ topic }) => topic === group.topic))
    .sort((a, b) => Number(!a.items[0].illustration) - Number(!b.items[0].illustration))
    .slice(0, STYLES_AT_FIRST)
    .map(({ id, items }) => styleId(id, items[0]));
}

/** The headline and the lengths come before the other metrics. */
export function firstChoices(report: Report, reader = firstReader(report)): CardChoices {
  const { metrics, headline } = report;
  const rank = (id: string): number => (id === headline ? 0 : LENGTHS.includes(metrics[id].unit) ? 1 : 2);
  return {
    reader,
    metrics: offerFor(report, reader)
      .metrics.map(([id]) => id)
      .sort((a, b) => rank(a) - rank(b))
      .slice(0, METRICS_AT_FIRST),
    styles: firstStyles(report, reader),
    showsPhoto: false,
    showsLines: reader === 'myself',
    note: '',
  };
}

/** The choices of an earlier opening, and what there was to choose from. */
export interface CardDraft {
  report: Report;
  choices: CardChoices;
}

function offerOf({ metrics, recommendations }: Report): string {
  return JSON.stringify([Object.keys(metrics), recommendations.map(({ items }) => items.map(({ title }) => title))]);
}

/** What a button opens the card for. */
export interface CardWish {
  reader: Reader;
  /** The one style to start with, as `styleId` gives it. */
  style?: string;
  /** The photo is one that the visitor has just made for this card, so it is on it from the start. */
  showsPhoto?: boolean;
}

/** Ticks last while the same things are offered, and the note and language always. The photo is asked for each time. */
export function openingChoices(report: Report, draft?: CardDraft, wish?: CardWish): CardChoices {
  if (draft && !wish && offerOf(report) === offerOf(draft.report)) return { ...draft.choices, showsPhoto: false };
  const { note = '', language } = draft?.choices ?? {};
  const wished = { ...(wish?.style && { styles: [wish.style] }), showsPhoto: wish?.showsPhoto ?? false };
  return { ...firstChoices(report, wish?.reader), ...wished, note, language };
}

/** The reader of a brief on this topic, if there is one. */
export function readerFor(topic: Topic): 'barber' | 'optician' | 'shop' | undefined {
  return (['barber', 'optician', 'shop'] as const).find((reader) => BRIEFS[reader]?.topics.includes(topic));
}
