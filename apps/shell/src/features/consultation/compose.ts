// Several tools' results as one. Nothing here knows a tool.
import type { StoredResult } from '@faceaura/contract';
import { storedText } from '@faceaura/scan-flow';
import type { Advice, AdviceGroup, Language, Report, Topic } from '@faceaura/tool-sdk';
import { owned } from '../../shared/results/owned';

const TOPICS: readonly Topic[] = ['hair', 'glasses', 'beard', 'brows', 'eyes', 'lips', 'colour', 'clothes'];
const BEST = 3;

export interface Section extends AdviceGroup {
  topic: Topic;
  /** The result that answers this topic. */
  source: StoredResult;
}

const worth = ({ isChosen, rank = 0 }: Advice): number => (isChosen ? Infinity : rank);
const bestFirst = (a: Advice, b: Advice): number => worth(b) - worth(a) || 0;

/**
 * Each topic is answered by one result alone, so that no two pieces contradict each other: the one with the best-ranked
 * piece, and on a tie the earlier. What the visitor picked outranks all.
 */
export function sectionsOf(results: readonly StoredResult[], topics: readonly Topic[]): Section[] {
  return TOPICS.filter((topic) => topics.includes(topic)).flatMap((topic) => {
    const offers = results.map((source) => {
      const pieces = source.report.recommendations.flatMap((group) => (group.topic === topic ? group.items : []));
      return { source, pieces: pieces.sort(bestFirst) };
    });
    const lead = offers
      .filter(({ pieces }) => pieces.length > 0)
      .sort((a, b) => bestFirst(a.pieces[0], b.pieces[0]))
      .at(0);
    if (!lead) return [];
    const { source, pieces } = lead;
    // Its pieces may come from several groups, so its id must find no tool's name for one.
    return { id: `topic:${topic}`, topic, source, items: pieces.slice(0, BEST).map((advice) => owned(advice, source)) };
  });
}

/** The tools' phrases: the first as a title, and the rest as one line to follow it. */
export function portraitOf(results: readonly StoredResult[], language: Language): { title?: string; rest: string } {
  const phrases = results.flatMap((result) =>
    (result.report.portrait ?? []).flatMap((key) => storedText(result, language, key) ?? []),
  );
  const [first, ...rest] = new Set(phrases);
  return {
    title: first?.replace(/^./u, (letter) => letter.toLocaleUpperCase(language)),
    rest: new Intl.ListFormat(language).format(rest),
  };
}

/** The sections as one report, from which a card can be made. */
export function asReport(lead: Report, sections: readonly Section[]): Report {
  const { schemaVersion, toolVersion, verdict, drawing, warnings, metrics } = lead;
  return {
    ...{ schemaVersion, toolVersion, verdict, drawing, warnings, metrics },
    tool: 'consultation',
    recommendations: sections.map(({ id, topic, items }) => ({ id, topic, items })),
  };
}
