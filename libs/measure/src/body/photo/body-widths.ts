import { clamp } from '../../numbers';
import { LEVEL, levelsBetween, type Figure } from './figure';
import { shoulderEdge, torsoEdge } from './torso-edges';

export type BodyPart = 'shoulder' | 'chest' | 'waist' | 'hip';

/** A line across the body. `left` and `right` are positions from the midline, so `left` is negative. */
export interface Span {
  readonly level: number;
  readonly left: number;
  readonly right: number;
  /** On how many sides, 0 to 2, an arm hides the true edge. */
  readonly hiddenEdges: number;
}

export interface PartSpan extends Span {
  readonly part: BodyPart;
  /** True once the visitor has put an edge where they see it. */
  readonly isCorrected: boolean;
}

/** What the visitor has set by hand. An edge that they have not set follows the outline at the chosen level. */
export type SpanCorrection = Partial<Pick<Span, 'level' | 'left' | 'right'>>;

/** The tape goes round the buttocks' fullest point: ANSUR II's mean height for it, give or take a standard deviation. */
const HIP_LEVELS = [0.525, 0.495] as const;
/**
 * The chest is read just under the armpits where they show. Joints can cut the arms away instead, so with them the
 * search stops sooner; without, it goes down to the lowest chests in ANSUR II.
 */
const LOWEST_CHEST = { withJoints: 0.7, without: 0.67 };
/** The high hip lies about 10 cm under the waist, and the hip about 22. */
const HIGH_HIP_SHARE = 0.45;

/** Beyond these the outline shows a belt, a bag or a hem, and not the body. */
const WAIST_TO_NAVEL = { min: 0.8, max: 1.1 };

export function spanWidth({ left, right }: Span): number {
  return right - left;
}

function spanReader(figure: Figure, part: BodyPart): (level: number) => Span {
  const edgeOf = part === 'shoulder' ? shoulderEdge : torsoEdge;
  const sides = [edgeOf(figure, -1), edgeOf(figure, 1)];
  return (level) => {
    const [left, right] = sides.map((edgeAt) => edgeAt(level));
    return {
      level,
      left: -left.reach,
      right: right.reach,
      hiddenEdges: Number(left.behindArm) + Number(right.behindArm),
    };
  };
}

function findLevel({ joints }: Figure, part: BodyPart, spanAt: (level: number) => Span): number {
  if (part === 'shoulder') return LEVEL.shoulder;
  if (part === 'chest') {
    const lowest = joints ? LOWEST_CHEST.withJoints : LOWEST_CHEST.without;
    const underArms = levelsBetween(LEVEL.chest, lowest).find((level) => spanAt(level).hiddenEdges === 0);
    return underArms ?? LEVEL.chest;
  }
  const [from, to] = part === 'waist' ? [LEVEL.tenthRib, LEVEL.navel] : HIP_LEVELS;
  const direction = part === 'waist' ? 1 : -1;
  // An edge that is seen beats one that is inferred.
  const [best] = levelsBetween(from, to)
    .map(spanAt)
    .sort((a, b) => a.hiddenEdges - b.hiddenEdges || direction * (spanWidth(a) - spanWidth(b)));
  return best.level;
}

/** The body's width at one part, without the arms: the waist where it is narrowest, and the hip where it is widest. */
export function measureSpan(figure: Figure, part: BodyPart, correction: SpanCorrection = {}): PartSpan {
  const spanAt = spanReader(figure, part);
  const found = spanAt(correction.level ?? findLevel(figure, part, spanAt));
  const edgesSet = [correction.left, correction.right].filter((edge) => edge !== undefined).length;
  return {
    part,
    isCorrected: edgesSet > 0,
    level: found.level,
    left: correction.left ?? found.left,
    right: correction.right ?? found.right,
    hiddenEdges: Math.min(found.hiddenEdges, 2 - edgesSet),
  };
}

/** How much of the widening from waist to hip has happened at the high hip, from 0 to 1; unknown behind an arm. */
export function highHipShare(figure: Figure, waist: Span, hip: Span): number | undefined {
  const highHip = spanReader(figure, 'hip')(waist.level + (hip.level - waist.level) * HIGH_HIP_SHARE);
  const widening = spanWidth(hip) - spanWidth(waist);
  if (highHip.hiddenEdges > 0 || widening <= 0) return undefined;
  return clamp((spanWidth(highHip) - spanWidth(waist)) / widening, 0, 1);
}

/** A waist span's width over the width at the navel, where ANSUR II measures. Taken as 1 behind an arm. */
export function waistToNavel(figure: Figure, waist: Span): number {
  const [there, navel] = [waist.level, LEVEL.navel].map(spanReader(figure, 'waist'));
  if (there.hiddenEdges + navel.hiddenEdges > 0) return 1;
  return clamp(spanWidth(there) / spanWidth(navel), WAIST_TO_NAVEL.min, WAIST_TO_NAVEL.max);
}
