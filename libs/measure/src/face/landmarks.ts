/**
 * The one table of landmark indices. Left and right are the person's own, so `right` lies on the
 * left of a photo that is not mirrored.
 */

export type Side = 'right' | 'left';

export const SIDES: readonly Side[] = ['right', 'left'];

const MIDLINE_POINTS = {
  /** The top of the mesh, which lies below most hairlines. */
  foreheadTop: 10,
  foreheadCentre: 151,
  /** Between the brows. */
  glabella: 9,
  /** The top of the nose. */
  nasion: 168,
  noseBridge: 197,
  noseTip: 4,
  /** Where the nose meets the upper lip. */
  subnasale: 2,
  /** The dip of the cupid's bow. */
  upperLipTop: 0,
  upperLipBottom: 13,
  lowerLipTop: 14,
  lowerLipBottom: 17,
  chinCentre: 199,
  chin: 152,
};

/** Each is [right, left], and is named with its side: `rightEyeOuter`. */
const PAIRED_POINTS = {
  // The edge of the face, from the top down.
  Forehead: [54, 284],
  Temple: [162, 389],
  Cheekbone: [234, 454],
  Earlobe: [132, 361],
  /** Level with the mouth. */
  Jaw: [58, 288],
  JawAngle: [172, 397],
  ChinSide: [149, 378],

  // Bare skin.
  ForeheadCentre: [108, 337],
  UnderEye: [119, 348],
  Cheek: [50, 280],
  LowerCheek: [207, 427],
  SmileFold: [212, 432],
  Jowl: [214, 434],
  LowerJowl: [210, 430],
  ChinCorner: [170, 395],

  BrowInner: [107, 336],
  BrowPeak: [105, 334],
  BrowOuter: [70, 300],
  BrowHead: [55, 285],
  BrowTail: [46, 276],

  EyeOuter: [33, 263],
  EyeInner: [133, 362],
  EyeTop: [159, 386],
  EyeBottom: [145, 374],
  Pupil: [468, 473],

  NoseWing: [129, 358],
  NoseBase: [98, 327],

  MouthCorner: [61, 291],
  /** A peak of the cupid's bow. */
  LipPeak: [37, 267],
} as const;

// prettier-ignore
const MIDLINE_CONTOURS = {
  /** Closed, clockwise on the photo from the top of the forehead. */
  faceOval: [
    10, 338, 297, 332, 284, 251, 389, 356, 454, 323, 361, 288, 397, 365, 379, 378, 400, 377,
    152, 148, 176, 149, 150, 136, 172, 58, 132, 93, 234, 127, 162, 21, 54, 103, 67, 109,
  ],
  // These run from the person's right to their left.
  noseBase: [98, 97, 2, 326, 327],
  upperLipOuter: [61, 185, 40, 39, 37, 0, 267, 269, 270, 409, 291],
  upperLipInner: [78, 191, 80, 81, 82, 13, 312, 311, 310, 415, 308],
  lowerLipInner: [78, 95, 88, 178, 87, 14, 317, 402, 318, 324, 308],
  lowerLipOuter: [61, 146, 91, 181, 84, 17, 314, 405, 321, 375, 291],
  /** Closed. */
  lips: [61, 185, 40, 39, 37, 0, 267, 269, 270, 409, 291, 375, 321, 405, 314, 17, 84, 181, 91, 146],
};

/** The two sides of a contour mirror each other point by point. */
// prettier-ignore
const PAIRED_CONTOURS = {
  /** From beside the top of the forehead down to the temple. */
  ForeheadEdge: [[109, 67, 103, 54, 21, 162], [338, 297, 332, 284, 251, 389]],
  /** From below the temple down to the corner of the jaw. */
  CheekEdge: [[127, 234, 93, 132, 58], [356, 454, 323, 361, 288]],
  /** From the corner of the jaw to beside the chin. */
  Jawline: [[172, 136, 150, 149, 176, 148], [397, 365, 379, 378, 400, 377]],

  // These run from the outer end to the inner one.
  BrowTop: [[70, 63, 105, 66, 107], [300, 293, 334, 296, 336]],
  BrowBottom: [[46, 53, 52, 65, 55], [276, 283, 282, 295, 285]],
  LidFold: [[247, 30, 29, 27, 28, 56, 190], [467, 260, 259, 257, 258, 286, 414]],
  UpperLid: [[33, 246, 161, 160, 159, 158, 157, 173, 133], [263, 466, 388, 387, 386, 385, 384, 398, 362]],
  LowerLid: [[33, 7, 163, 144, 145, 153, 154, 155, 133], [263, 249, 390, 373, 374, 380, 381, 382, 362]],

  /** Closed, from the outer corner over the top. */
  Eye: [
    [33, 246, 161, 160, 159, 158, 157, 173, 133, 155, 154, 153, 145, 144, 163, 7],
    [263, 466, 388, 387, 386, 385, 384, 398, 362, 382, 381, 380, 374, 373, 390, 249],
  ],
  /** Inner, top, outer and bottom. */
  Iris: [[469, 470, 471, 472], [476, 475, 474, 477]],

  // These run downwards.
  NoseSide: [[193, 122, 196, 236], [417, 351, 419, 456]],
  Nostril: [[49, 129, 64, 98], [279, 358, 294, 327]],
} as const;

const POINTS_68 = {
  nasion: 27,
  noseTip: 30,
  subnasale: 33,
  upperLipTop: 51,
  upperLipBottom: 62,
  lowerLipTop: 66,
  lowerLipBottom: 57,
  chin: 8,
  rightCheekbone: 1,
  leftCheekbone: 15,
  rightJawAngle: 4,
  leftJawAngle: 12,
  rightNoseBase: 31,
  leftNoseBase: 35,
  rightBrowPeak: 19,
  leftBrowPeak: 24,
  rightEyeOuter: 36,
  rightEyeInner: 39,
  leftEyeInner: 42,
  leftEyeOuter: 45,
  rightMouthCorner: 48,
  leftMouthCorner: 54,
};

/** They run as the mesh's contours of the same name do. */
const CONTOURS_68 = {
  /** From the right ear, round the chin, to the left ear. */
  jawline: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16],
  rightBrowTop: [17, 18, 19, 20, 21],
  leftBrowTop: [26, 25, 24, 23, 22],
  rightUpperLid: [36, 37, 38, 39],
  leftUpperLid: [45, 44, 43, 42],
  rightLowerLid: [36, 41, 40, 39],
  leftLowerLid: [45, 46, 47, 42],
  rightEye: [36, 37, 38, 39, 40, 41],
  leftEye: [45, 44, 43, 42, 47, 46],
  noseBridge: [27, 28, 29, 30],
  noseBase: [31, 32, 33, 34, 35],
  upperLipOuter: [48, 49, 50, 51, 52, 53, 54],
  upperLipInner: [60, 61, 62, 63, 64],
  lowerLipInner: [60, 67, 66, 65, 64],
  lowerLipOuter: [48, 59, 58, 57, 56, 55, 54],
  lips: [48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59],
};

export type PairedPointName = keyof typeof PAIRED_POINTS;
export type PairedContourName = keyof typeof PAIRED_CONTOURS;
export type PointName = keyof typeof MIDLINE_POINTS | `${Side}${PairedPointName}`;
export type ContourName = keyof typeof MIDLINE_CONTOURS | `${Side}${PairedContourName}`;
export type Point68Name = keyof typeof POINTS_68;
export type Contour68Name = keyof typeof CONTOURS_68;

function lookUp<Value>(
  name: string,
  midline: Record<string, Value>,
  paired: Record<string, readonly [Value, Value]>,
): Value {
  const side = SIDES.findIndex((prefix) => name.startsWith(prefix));
  return side < 0 ? midline[name] : paired[name.slice(SIDES[side].length)][side];
}

export function meshIndex(name: PointName): number {
  return lookUp<number>(name, MIDLINE_POINTS, PAIRED_POINTS);
}

export function meshIndices(name: ContourName): readonly number[] {
  return lookUp<readonly number[]>(name, MIDLINE_CONTOURS, PAIRED_CONTOURS);
}

/** Works on any list in the mesh's order: photo positions or face-frame positions. */
export function meshPoint<P>(mesh: readonly P[], name: PointName): P {
  return mesh[meshIndex(name)];
}

export function meshContour<P>(mesh: readonly P[], name: ContourName): P[] {
  return meshIndices(name).map((index) => mesh[index]);
}

export function point68<P>(points: readonly P[], name: Point68Name): P {
  return points[POINTS_68[name]];
}

export function contour68<P>(points: readonly P[], name: Contour68Name): P[] {
  return CONTOURS_68[name].map((index) => points[index]);
}
