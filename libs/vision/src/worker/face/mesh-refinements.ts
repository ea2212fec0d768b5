import { MIRRORED_MESH } from './mirror-order';

// The order in which the attention model lists its refined points.
const LIPS = [
  61, 146, 91, 181, 84, 17, 314, 405, 321, 375, 291, 185, 40, 39, 37, 0, 267, 269, 270, 409, 78, 95, 88, 178, 87, 14,
  317, 402, 318, 324, 308, 191, 80, 81, 82, 13, 312, 311, 310, 415, 76, 77, 90, 180, 85, 16, 315, 404, 320, 307, 306,
  184, 74, 73, 72, 11, 302, 303, 304, 408, 62, 96, 89, 179, 86, 15, 316, 403, 319, 325, 292, 183, 42, 41, 38, 12, 268,
  271, 272, 407,
];
const RIGHT_EYE = [
  33, 7, 163, 144, 145, 153, 154, 155, 133, 246, 161, 160, 159, 158, 157, 173, 130, 25, 110, 24, 23, 22, 26, 112, 243,
  247, 30, 29, 27, 28, 56, 190, 226, 31, 228, 229, 230, 231, 232, 233, 244, 113, 225, 224, 223, 222, 221, 189, 35, 124,
  46, 53, 52, 65, 143, 111, 117, 118, 119, 120, 121, 128, 245, 156, 70, 63, 105, 66, 107, 55, 193,
];

/** The model's outputs that give a finer x and y, each with the mesh points that it replaces. */
export const REFINEMENTS: readonly { output: string; points: readonly number[] }[] = [
  { output: 'Identity_3', points: LIPS },
  { output: 'Identity_1', points: RIGHT_EYE },
  { output: 'Identity_5', points: RIGHT_EYE.map((index) => MIRRORED_MESH[index]) },
  { output: 'Identity_2', points: [468, 469, 470, 471, 472] },
  { output: 'Identity_6', points: [473, 474, 475, 476, 477] },
];
