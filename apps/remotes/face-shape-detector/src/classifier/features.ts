import {
  faceFrame,
  headPose,
  SIDES,
  type DepthPoint,
  type FacePoint,
  type PairedPointName,
  type PointName,
} from '@faceaura/measure';

// Brows, cheeks and lips are here so that the model can tell a smile or a tilt from a shape.
const PAIRS: PairedPointName[] = [
  'ForeheadCentre',
  'UnderEye',
  'Cheek',
  'LowerCheek',
  'BrowInner',
  'BrowPeak',
  'BrowOuter',
  'BrowHead',
  'BrowTail',
  'EyeOuter',
  'EyeInner',
  'MouthCorner',
  'LipPeak',
  'SmileFold',
  'Jowl',
  'LowerJowl',
  'ChinCorner',
];
const MIDLINE: PointName[] = [
  'foreheadTop',
  'foreheadCentre',
  'glabella',
  'upperLipTop',
  'upperLipBottom',
  'lowerLipTop',
  'lowerLipBottom',
  'chinCentre',
  'chin',
];
const EDGES = ['ForeheadEdge', 'CheekEdge', 'Jawline'] as const;

/** These bring each kind of feature to a like spread. Positions are in hundredths of a face width. */
const SCALE = { position: 100, depth: 260, angle: 0.35 };

/** All that the classifier sees of a face. The two sides are averaged, so a photo and its mirror image read the same. */
export function shapeFeatures(mesh: readonly DepthPoint[]): number[] {
  const { point, contour } = faceFrame(mesh);
  const { yaw, pitch } = headPose(mesh);
  const [rights, lefts] = SIDES.map((side) => [
    ...EDGES.flatMap((name) => contour(`${side}${name}`)),
    ...PAIRS.map((name) => point(`${side}${name}`)),
  ]);
  const profile = (a: FacePoint, b = a): number[] => [
    (SCALE.position * (a.y + b.y)) / 2,
    (SCALE.depth * (a.z + b.z)) / 2,
  ];
  return [
    ...rights.flatMap((right, index) => [
      (SCALE.position * (lefts[index].x - right.x)) / 2,
      ...profile(right, lefts[index]),
    ]),
    ...MIDLINE.flatMap((name) => profile(point(name))),
    // The mesh's depth is partly a guess, so the frame leaves some of the pose in.
    SCALE.angle * pitch,
    (SCALE.angle * yaw ** 2) / 10,
  ];
}
