import { mean } from '../../numbers';
import { boundingBox, distance, type PhotoPoint, type Point } from '../../point';
import type { Joint, Scan } from '../../scan';
import { jointCentre, jointPair, type JointName } from './joints';
import { runsAt, traceSilhouette, type Ring, type Run } from './silhouette';

/** x runs from the body's midline and y up from the floor, both in the height that the torso suggests. */
export type FigurePoint = Point<'figure'>;

/** Heights as shares of stature: means of ANSUR II, whose women and men differ by under 0.02. */
export const LEVEL = {
  /** The joint's centre, a little under the acromion. */
  shoulder: 0.805,
  chest: 0.725,
  tenthRib: 0.645,
  navel: 0.6,
  hipJoint: 0.515,
  crotch: 0.48,
  knee: 0.28,
} as const;

/** A body stood upright and brought to one size, however the photo holds it. */
export interface Figure {
  /** The outer edge, then any holes. */
  readonly rings: readonly Ring<'figure'>[];
  readonly pixelsPerUnit: number;
  toPhoto(point: FigurePoint): PhotoPoint;
  /** The left and right joint. A ready-made silhouette has none. */
  readonly joints?: (name: JointName) => FigurePoint[];
}

/** Where the shoulders' and the hips' centres are. */
type Spine = readonly [PhotoPoint, PhotoPoint];

/**
 * Toes stand a tenth of a stature nearer to the camera than the trunk does, so they show below the floor under it:
 * by this much, for a camera at waist height and 2.5 m away.
 */
export const TOE_OVERSHOOT = 0.04;
/** Going down from the head, a figure first becomes this wide, in statures, at about its shoulder joints. */
const SHOULDER_WIDTH = 0.21;
/** The thighs part at about 0.45 of a stature. Thighs that touch, or a skirt, say nothing of where the hips are. */
const THIGH_GAP = { belowHipJoint: 0.065, lowest: 0.38 };

/**
 * A bare silhouette is taken as upright and whole. Its shoulders and hips are found in the outline, since hair and
 * a high or low camera move them away from their usual shares of the height.
 */
function spineOfSilhouette(rings: readonly Ring<'photo'>[]): Spine {
  const { y: crown, height: toToes } = boundingBox(rings[0]);
  const height = toToes / (1 + TOE_OVERSHOOT);
  const yAt = (level: number): number => crown + (1 - level) * height;
  const trunkAt = (level: number): Run =>
    runsAt(rings, yAt(level)).reduce((a, b) => (b[1] - b[0] > a[1] - a[0] ? b : a), [0, 0]);
  const x = mean([LEVEL.tenthRib, LEVEL.navel].flatMap(trunkAt));

  const shoulder = levelsBetween(LEVEL.shoulder + 0.02, LEVEL.chest).find((level) => {
    const [left, right] = trunkAt(level);
    return right - left > SHOULDER_WIDTH * height;
  });
  const gap = levelsBetween(LEVEL.crotch, THIGH_GAP.lowest).find((level) =>
    runsAt(rings, yAt(level)).every(([left, right]) => x < left || x > right),
  );
  return [
    { x, y: yAt(shoulder ?? LEVEL.shoulder) },
    { x, y: yAt((gap ?? THIGH_GAP.lowest) + THIGH_GAP.belowHipJoint) },
  ];
}

function standUp(rings: readonly Ring<'photo'>[], [shoulders, hips]: Spine, joints?: readonly Joint[]): Figure {
  const torso = LEVEL.shoulder - LEVEL.hipJoint;
  const pixelsPerUnit = distance(shoulders, hips) / torso;
  const up = { x: (shoulders.x - hips.x) / torso, y: (shoulders.y - hips.y) / torso };
  const toFigure = (point: PhotoPoint): FigurePoint => {
    const [dx, dy] = [point.x - hips.x, point.y - hips.y];
    return {
      x: (dy * up.x - dx * up.y) / pixelsPerUnit ** 2,
      y: LEVEL.hipJoint + (dx * up.x + dy * up.y) / pixelsPerUnit ** 2,
    };
  };
  return {
    rings: rings.map((ring) => ring.map(toFigure)),
    pixelsPerUnit,
    toPhoto: ({ x, y }) => ({
      x: hips.x - x * up.y + (y - LEVEL.hipJoint) * up.x,
      y: hips.y + x * up.x + (y - LEVEL.hipJoint) * up.y,
    }),
    joints: joints && ((name) => jointPair(joints, name).map(toFigure)),
  };
}

function trace(scan: Scan): Figure | undefined {
  if (!scan.body) return undefined;
  const { mask, joints } = scan.body;
  const rings = traceSilhouette(mask, scan);
  if (rings.length === 0) return undefined;
  const spine: Spine = joints
    ? [jointCentre(joints, 'shoulder'), jointCentre(joints, 'hip')]
    : spineOfSilhouette(rings);
  return distance(...spine) > 0 ? standUp(rings, spine, joints) : undefined;
}

/** Tracing is the slow step, and a dragged guide asks about the same scan many times a second. */
const traced = new WeakMap<Scan, Figure | undefined>();

export function figureOf(scan: Scan): Figure | undefined {
  if (!traced.has(scan)) traced.set(scan, trace(scan));
  return traced.get(scan);
}

/** Levels from `from` to `to`, in either direction, about a centimetre apart. */
export function levelsBetween(from: number, to: number): number[] {
  const steps = Math.max(1, Math.round(Math.abs(to - from) / 0.005));
  return Array.from({ length: steps + 1 }, (_, index) => from + ((to - from) * index) / steps);
}
