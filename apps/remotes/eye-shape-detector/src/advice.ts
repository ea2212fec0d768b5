import { round, SIDES, type FaceFrame, type MakeupInterest, type Patch } from '@faceaura/measure';
import type { Advice, AdviceGroup, Options } from '@faceaura/tool-sdk';
import { sketchOf, SOFT_BROW, type Brow } from './illustrations/eye';
import { drawFrames, type Frames } from './illustrations/frames';
import { drawTechnique, type Technique } from './illustrations/makeup';
import { browFill, browMap, browMapper } from './looks/brows';
import { lidsOf } from './looks/lids';
import { shadowsFor, wear } from './looks/makeup';
import type { Lid, Shape, Traits } from './traits';

const LINER: Record<Shape | Traits['size'] | Lid, Technique> = {
  almond: { liner: [0.1, 1, 3, 0.75], wing: [13, 10] },
  round: { liner: [0.45, 1, 3, 0.8], wing: [18, 6] },
  narrow: { liner: [0.03, 0.97, 4, 0.5] },
  upturned: { liner: [0.05, 1, 2.4, 0.5], lowerLiner: [0.55, 1, 2.6, 0.65] },
  downturned: { liner: [0.15, 0.95, 3, 0.8], wing: [8, 19] },
  petite: { liner: [0.3, 1, 1.8, 0.7], light: 0 },
  medium: { liner: [0.5, 1, 3, 0.7], under: [0.55, 1, 4, 0.6] },
  large: { liner: [0, 1, 3.2, 0.55], lowerLiner: [0, 1, 2.2, 0.55] },
  creased: { liner: [0, 1, 4, 0.7], wing: [15, 13] },
  hooded: { liner: [0.05, 1, 1.6, 0.5], wing: [17, 5] },
  monolid: { liner: [0.05, 1, 5.5, 0.7], wing: [15, 8] },
};

const SHADOW: Record<Shape | Traits['spacing'] | Lid, Technique> = {
  almond: { shadow: [0, 1, 12, 0.6], deep: [0.55, 1, 11, 0.7] },
  round: { shadow: [0.25, 1, 14, 0.85], deep: [0.65, 1, 13, 0.85] },
  narrow: { shadow: [0, 1, 16, 0.5], light: 0.5 },
  upturned: { shadow: [0, 1, 9, 0.45], under: [0.4, 1, 6, 0.7] },
  downturned: { shadow: [0.1, 0.95, 15, 0.8], deep: [0.5, 0.93, 15, 0.8] },
  closeSet: { shadow: [0.45, 1, 12, 0.75], deep: [0.65, 1, 10, 0.7], light: 0 },
  evenSet: { shadow: [0, 1, 10, 0.5], under: [0.1, 1, 3, 0.5] },
  wideSet: { shadow: [0, 0.9, 12, 0.3], deep: [0, 0.45, 11, 0.4] },
  creased: { shadow: [0, 1, 12, 0.55], deep: [0.03, 1, 7.5, 0.55] },
  hooded: { shadow: [0.05, 1, 17, 0.65] },
  monolid: { shadow: [0, 1, 15, 0.55], deep: [0, 1, 7, 0.55] },
};

const LASHES: Record<Shape | Traits['size'], Technique> = {
  almond: { lashes: [0.7, 13] },
  round: { lashes: [1, 16] },
  narrow: { lashes: [0.5, 15] },
  upturned: { lashes: [0.55, 11], lowerLashes: true },
  downturned: { lashes: [0.72, 16] },
  petite: { lashes: [0.6, 11] },
  medium: { lashes: [0.7, 11], lowerLashes: true },
  large: { lashes: [0.65, 16], lowerLashes: true, liner: [0.05, 1, 2, 0.6] },
};

const BROWS: Record<Shape | Traits['spacing'] | 'map', Brow> = {
  map: SOFT_BROW,
  almond: SOFT_BROW,
  round: { ...SOFT_BROW, peak: 0.72, arch: 9 },
  narrow: { ...SOFT_BROW, peak: 0.52, arch: 10 },
  upturned: { ...SOFT_BROW, arch: 4 },
  downturned: { ...SOFT_BROW, peak: 0.78, arch: 9 },
  closeSet: { ...SOFT_BROW, start: 7 },
  evenSet: { ...SOFT_BROW, start: 0 },
  wideSet: { ...SOFT_BROW, start: -9 },
};

/** The eyes decide the bridge alone. A frame's shape is for the face's outline to decide. */
const FRAMES: Record<Traits['spacing'], Frames> = {
  closeSet: { lens: 'oval', bold: 'hinges' },
  evenSet: { lens: 'angular', bold: 'top' },
  wideSet: { lens: 'oval', bold: 'bridge' },
};

/** Each group's topic, and the rank of its first idea. */
const PLACES = {
  liner: ['eyes', 0.9],
  shadow: ['eyes', 0.89],
  lashes: ['eyes', 0.88],
  brows: ['brows', 0.9],
  frames: ['glasses', 0.1],
} as const;
/** Puts every group's first idea before any group's second. */
const NEXT_IDEA = 0.9;

/** The groups for someone who wears little makeup or none, the most useful first. */
const GROUPS_FOR: Partial<Record<MakeupInterest, string[]>> = {
  none: ['frames', 'brows'],
  light: ['lashes', 'brows', 'liner', 'frames'],
};

interface Wearer {
  patch: Patch;
  frame: FaceFrame;
  makeup?: MakeupInterest;
  palette: Options;
}

type Shown = Pick<Advice, 'illustration' | 'look'>;

/** Each idea answers one finding, and is drawn on the visitor's own eye shape. */
export function recommend(
  shape: Shape,
  { spacing, size, lid }: Traits,
  { patch, frame, makeup = 'full', palette }: Wearer,
): AdviceGroup[] {
  const eye = sketchOf(shape);
  const shadows = shadowsFor(palette);
  const eyes = SIDES.map((side) => lidsOf(frame, side));
  const mappers = SIDES.map((side) => browMapper(patch, frame, side));

  const worn =
    (slot: string) =>
    (technique: Technique): Shown => ({
      illustration: drawTechnique(eye, { lid, ...technique }, shadows),
      look: wear(eyes, technique, slot, shadows),
    });
  function shaped(brow: Brow, finding: string): Shown {
    const isMap = finding === 'map';
    // The map is of the shape that is advised first.
    const brows = mappers.map((map) => map(isMap ? BROWS[shape] : brow));
    return {
      illustration: drawTechnique(eye, { lid, brow, isMapped: isMap }, shadows),
      look: isMap ? browMap(brows) : browFill(brows),
    };
  }

  function group<Finding extends string, Style>(
    id: keyof typeof PLACES,
    styles: Record<Finding, Style>,
    findings: (NoInfer<Finding> | undefined)[],
    show: (style: Style, finding: Finding) => Shown,
  ): AdviceGroup {
    const [topic, rank] = PLACES[id];
    const advise = (finding: Finding, index: number): Advice => ({
      rank: round(rank * NEXT_IDEA ** index, 2),
      title: `idea.${id}.${finding}.title`,
      reason: `idea.${id}.${finding}.reason`,
      ...show(styles[finding], finding),
    });
    return { id, topic, items: findings.filter((finding) => finding !== undefined).map(advise) };
  }

  const groups = [
    group('liner', LINER, [lid, shape, size], worn('liner')),
    group('shadow', SHADOW, [lid, shape, spacing], worn('shadow')),
    group('lashes', LASHES, [shape, size], worn('lashes')),
    group('brows', BROWS, [shape, spacing, 'map'], shaped),
    group('frames', FRAMES, [spacing], (frames) => ({ illustration: drawFrames(eye, frames) })),
  ];
  return GROUPS_FOR[makeup]?.flatMap((wanted) => groups.filter(({ id }) => id === wanted)) ?? groups;
}
