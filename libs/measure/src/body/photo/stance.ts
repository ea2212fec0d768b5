import { clamp, mean, toDegrees } from '../../numbers';
import type { PhotoPoint } from '../../point';
import type { Scan } from '../../scan';
import { dot, minus, unit } from '../../vector';
import { LEVEL, TOE_OVERSHOOT, type Figure } from './figure';
import { jointPair, type JointName } from './joints';

/** How the person stands to the camera. */
export interface Stance {
  /** From crown to heel, in the figure's units. Unknown when either is out of view. */
  height?: number;
  /** Degrees away from facing the camera, or from facing straight away. */
  turn: number;
  /** How much further from the camera the shoulders are than the ankles: above 1 for a phone on the floor. */
  depthRatio: number;
}

/** MediaPipe guesses at joints that it cannot see, and gives them a visibility below this. */
const LEAST_VISIBILITY = 0.5;
/** Within this share of the photo's size, a point counts as on its border. */
const BORDER = 0.002;
/** Legs over torso, joint to joint, as a level camera sees most adults. Only what lies beyond is put down to perspective. */
const LEVEL_LEG_RATIO = { low: 1.45, high: 1.7 };

/**
 * The torso's length gives a second estimate of the height, 1 by definition, which a tilted camera distorts less.
 * The two are weighted by their errors of about 3.6% and 6%.
 */
const FULL_LENGTH_TRUST = 0.74;
/** Half a head's breadth, in statures. */
const HEAD_RADIUS = 0.045;

export function isInsidePhoto({ x, y }: PhotoPoint, { width, height }: Scan): boolean {
  return Math.min(x / width, y / height, 1 - x / width, 1 - y / height) > BORDER;
}

/** Whether the model saw at least one of the pair, and puts both inside the photo. */
export function isInView(scan: Scan, name: JointName): boolean {
  const pair = scan.body?.joints && jointPair(scan.body.joints, name);
  if (!pair) return true;
  return (
    pair.some(({ visibility }) => visibility >= LEAST_VISIBILITY) && pair.every((joint) => isInsidePhoto(joint, scan))
  );
}

/** How far the straighter thigh is from the line of the torso, in degrees. 0 if the knees cannot be seen. */
export function hipBend(scan: Scan): number {
  const joints = scan.body?.joints;
  if (!joints || !isInView(scan, 'knee')) return 0;
  const bends = [0, 1].map((side) => {
    const [shoulder, hip, knee] = (['shoulder', 'hip', 'knee'] as const).map((name) => jointPair(joints, name)[side]);
    return Math.acos(dot(unit(minus(hip, shoulder)), unit(minus(knee, hip))));
  });
  return toDegrees(Math.min(...bends));
}

function jointLevel(figure: Figure, name: JointName): number {
  return mean(figure.joints?.(name).map(({ y }) => y) ?? [NaN]);
}

/** The top of the head. Only the middle is searched, so that a raised hand does not count. */
export function crownLevel({ rings, joints }: Figure): number {
  const middle = mean(joints?.('ear').map(({ x }) => x) ?? [0]);
  return rings[0].reduce<number>(
    (top, { x, y }) => (Math.abs(x - middle) < HEAD_RADIUS ? Math.max(top, y) : top),
    LEVEL.shoulder,
  );
}

export function stanceOf(scan: Scan, figure: Figure): Stance {
  const joints = scan.body?.joints;
  if (!joints) {
    const toes = figure.rings[0].reduce((lowest, { y }) => Math.min(lowest, y), Infinity);
    return { height: (crownLevel(figure) - toes) / (1 + TOE_OVERSHOOT), turn: 0, depthRatio: 1 };
  }

  const turns = (['shoulder', 'hip'] as const).map((name) => {
    const [left, right] = jointPair(joints, name);
    return Math.atan2(left.z - right.z, Math.hypot(left.x - right.x, left.y - right.y));
  });
  const turn = toDegrees(Math.abs(mean(turns)));
  if (!isInView(scan, 'ankle')) return { turn, depthRatio: 1 };

  // Under perspective the ratio of two lengths on one line changes by the ratio of the depths at the line's ends.
  const legRatio = (LEVEL.hipJoint - jointLevel(figure, 'ankle')) / (LEVEL.shoulder - LEVEL.hipJoint);
  return {
    height: isInView(scan, 'ear') ? (crownLevel(figure) - jointLevel(figure, 'heel')) ** FULL_LENGTH_TRUST : undefined,
    turn,
    depthRatio: legRatio / clamp(legRatio, LEVEL_LEG_RATIO.low, LEVEL_LEG_RATIO.high),
  };
}
