import type { AdviceGroup, Drawing, Language, Metric, PhotoView, Report, Stroke, Swatch } from '@faceaura/tool-sdk';
import type { TFunction } from 'i18next';
import { showLines, type ShownLine } from '../advice-lines';
import { formatMetric, leadsWithRange } from '../metric-format';
import { adviceTitle, cautions } from '../shown-parts';
import type { Wording } from '../wording';
import { isBrief, mostStyles, styleId, type CardChoices, type Reader } from './card-choices';

const MOST_TRAITS = 4;

/** What a card is made from. */
export interface CardSource extends Wording {
  report: Report;
  toolTitle: string;
  /** In ISO 8601. */
  createdAt: string;
  /** It goes on the card only if the visitor asks. */
  photo?: PhotoView;
  /** Says what the result rests on, when that is not one scan. */
  basis?: string;
  /** The face in words. On a picture to share it takes the verdict's place. */
  portrait?: string;
  /** The same source in another language. Without it, the card is in the page's. */
  translate?(language: Language): Pick<CardSource, 'text' | 'toolTitle' | 'portrait'>;
}

export interface CardPicture extends Omit<Drawing, 'guides'> {
  photo?: PhotoView;
  labels: { text: string; x: number; y: number }[];
}

export interface CardMetric {
  name: string;
  value: string;
  ranges: string[];
}

export interface CardStyle {
  group: string;
  title: string;
  reason: string;
  illustration?: Stroke[];
  sideIllustration?: Stroke[];
  lines: ShownLine[];
  swatches: Swatch[];
  say?: string;
}

/** Everything on a card, in the visitor's language. */
export interface CardContent {
  reader: Reader;
  /** Says whom a brief or a picture is for. */
  heading: string;
  date: string;
  toolTitle: string;
  verdict: string;
  runnerUp?: string;
  summary: string;
  traits: { name: string; value: string }[];
  picture?: CardPicture;
  metrics: { title: string; items: CardMetric[] };
  styles: { title: string; items: CardStyle[] };
  note?: { title: string; text: string };
  smallPrint: string;
}

/** A frame may reach past a close-up's edges, which would leave bars around it. */
function withinPhoto(
  { width, height }: PhotoView,
  frame: Drawing['frame'] = { x: 0, y: 0, width, height },
): Drawing['frame'] {
  const [x, y] = [Math.max(0, frame.x), Math.max(0, frame.y)];
  const [right, bottom] = [Math.min(width, frame.x + frame.width), Math.min(height, frame.y + frame.height)];
  return { x, y, width: right - x, height: bottom - y };
}

/** A swatch's place in a square grid of them all, for a piece that has no other picture. */
function asTile({ colour }: Swatch, index: number, { length }: Swatch[]): Stroke {
  const columns = Math.ceil(Math.sqrt(length));
  const side = 84 / columns;
  const [x, y] = [index % columns, Math.floor(index / columns)].map((place) => 9 + place * side);
  return { path: `M${x} ${y}h${side - 2}v${side - 2}h${2 - side}Z`, tone: 'solid', colour };
}

function pictureOf({ report, photo, text }: CardSource, choices: CardChoices): CardPicture | undefined {
  const shown = choices.showsPhoto ? photo : undefined;
  const { frame: wanted, outline = [], overlays: lines = [] } = report.drawing ?? {};
  if (isBrief(choices.reader) && !shown) return undefined;
  const frame = shown ? withinPhoto(shown, wanted) : wanted;
  const overlays = choices.showsLines ? lines : [];
  const labels = overlays.flatMap(({ label }) =>
    label ? [{ ...label.at, text: text(`label.${label.id}`) ?? '' }] : [],
  );
  return frame && { frame, outline, overlays, labels, photo: shown };
}

/** A group that no tool has named, as the consultation's are, goes by its topic. */
export function groupName({ id, topic }: AdviceGroup, { text }: CardSource, t: TFunction<'card'>): string {
  return text(`advice.${id}.name`) ?? (topic ? t(`card.topic.${topic}`) : '');
}

export function cardContent(source: CardSource, choices: CardChoices, t: TFunction<'card'>): CardContent {
  const { report, language, toolTitle, createdAt, basis } = source;
  const text = (key: string): string => source.text(key) ?? '';
  const { reader } = choices;
  const note = reader === 'friends' ? '' : choices.note.trim();

  function metricOf([id, metric]: [string, Metric]): CardMetric {
    const { value, uncertainty, typical, reference } = formatMetric(metric, language);
    const name = text(`metric.${id}.name`) || id;
    if (leadsWithRange(metric) && uncertainty) {
      return { name, value: uncertainty, ranges: [t('card.face.estimate', { value })] };
    }
    const ranges = [
      uncertainty && t('card.face.likely', { range: uncertainty }),
      reader === 'myself' && typical && t('card.face.typical', { range: typical }),
      reference && t('card.face.reference', { value: reference }),
    ];
    return { name, value, ranges: ranges.filter((range): range is string => Boolean(range)) };
  }

  const metrics = Object.entries(report.metrics).filter(([id]) => choices.metrics.includes(id));
  const styles = report.recommendations.flatMap((group) =>
    group.items
      .filter((advice) => choices.styles.includes(styleId(group.id, advice)))
      .map((advice) => ({
        group: groupName(group, source, t),
        title: adviceTitle(advice, text),
        reason: text(advice.reason),
        illustration: advice.illustration ?? advice.swatches?.map(asTile),
        sideIllustration: advice.sideIllustration,
        lines: isBrief(reader) ? showLines(advice.lines, source) : [],
        swatches: (advice.swatches ?? []).map((swatch) => ({ ...swatch, name: text(swatch.name) })),
        say: advice.say && text(advice.say),
      })),
  );

  const caveats = [basis, cautions(report).length > 0 && t('card.face.warned'), t('card.face.estimates')];
  const smallPrint = {
    barber: [t('card.face.adapt')],
    optician: caveats,
    shop: [t('card.face.daylight')],
    myself: caveats,
    friends: [t('card.face.madeWith')],
  };

  return {
    reader,
    heading: reader === 'myself' ? toolTitle : t(`card.face.heading.${reader}`),
    date: new Intl.DateTimeFormat(language, { dateStyle: 'long' }).format(new Date(createdAt)),
    toolTitle,
    verdict: (reader === 'friends' && source.portrait) || text(`verdict.${report.verdict}.name`) || report.verdict,
    runnerUp: report.runnerUp && t('card.face.runnerUp', { name: text(`verdict.${report.runnerUp}.name`) }),
    summary: text(`verdict.${report.verdict}.summary`),
    traits: Object.entries(report.traits ?? {})
      .slice(0, MOST_TRAITS)
      .map(([id, value]) => ({ name: text(`trait.${id}.name`), value: text(`trait.${id}.value.${value}`) })),
    picture: pictureOf(source, choices),
    metrics: { title: t('card.face.metrics'), items: metrics.map(metricOf) },
    styles: { title: t('card.face.styles'), items: styles.slice(0, mostStyles(reader)) },
    note: note ? { title: t('card.face.note'), text: note } : undefined,
    smallPrint: smallPrint[reader].filter(Boolean).join(' '),
  };
}

/** The card in words, for those who cannot see it. */
export function describeCard({ reader, heading, verdict, runnerUp, metrics, styles, note }: CardContent): string {
  return [
    isBrief(reader) ? heading : `${heading}: ${verdict}`,
    reader === 'myself' && runnerUp,
    ...metrics.items.map(({ name, value }) => `${name}: ${value}`),
    ...styles.items.flatMap(({ title, lines, swatches }) => [
      title,
      ...(reader === 'shop' ? swatches.map(({ name }) => name) : []),
      ...lines.map(({ label, value }) => `${label}: ${value}`),
    ]),
    note?.text,
  ]
    .filter(Boolean)
    .join('; ');
}
