import { sum, toDegrees } from '../numbers';
import type { DepthPoint } from '../point';
import { average, combine, cross, dot, minus, unit, type Vector } from '../vector';
import { meshPoint, type PairedPointName, type PointName } from './landmarks';

/** In degrees, all 0 for a level face that looks at the camera. */
export interface HeadPose {
  /** Positive when the nose points to the photo's right. */
  yaw: number;
  /** Positive when the chin is raised. */
  pitch: number;
  /** Positive when the head leans clockwise on the photo. */
  roll: number;
}

/** The head's own directions, as unit vectors in the photo's space. */
export interface HeadAxes {
  /** From the person's right to their left. */
  across: Vector;
  down: Vector;
  back: Vector;
}

/** Pairs that lie on bone, so that an expression hardly moves them. */
const STEADY_PAIRS: PairedPointName[] = ['Forehead', 'Temple', 'Cheekbone', 'EyeOuter', 'EyeInner'];

/** The side view of a level head, as [point, down, back]. */
const LEVEL_PROFILE: [PointName, number, number][] = [
  ['foreheadTop', -0.62, -0.21],
  ['foreheadCentre', -0.43, -0.25],
  ['nasion', -0.05, -0.25],
  ['subnasale', 0.51, -0.29],
  ['rightCheekbone', 0.23, 0.6],
  ['leftCheekbone', 0.23, 0.6],
];

export function headAxes(mesh: readonly DepthPoint[]): HeadAxes {
  const at = (name: PointName): Vector => meshPoint(mesh, name);
  const across = unit(average(STEADY_PAIRS.map((name) => minus(at(`left${name}`), at(`right${name}`)))));
  const roughBack = unit(cross(across, minus(at('subnasale'), at('foreheadTop'))));
  const roughDown = cross(roughBack, across);

  // The turn about `across` that best lays this head's side view on the level one (Procrustes in a plane).
  const centre = average(LEVEL_PROFILE.map(([name]) => at(name)));
  const turns = LEVEL_PROFILE.map(([name, down, back]) => {
    const offset = minus(at(name), centre);
    const [y, z] = [dot(offset, roughDown), dot(offset, roughBack)];
    return { cos: down * y + back * z, sin: down * z - back * y };
  });
  const down = unit(
    combine([roughDown, sum(turns.map(({ cos }) => cos))], [roughBack, sum(turns.map(({ sin }) => sin))]),
  );
  return { across, down, back: cross(across, down) };
}

export function headPose(mesh: readonly DepthPoint[]): HeadPose {
  const { across, down, back } = headAxes(mesh);
  return {
    yaw: toDegrees(Math.asin(across.z)),
    pitch: toDegrees(Math.atan2(-down.z, back.z)),
    roll: toDegrees(Math.atan2(across.y, across.x)),
  };
}
