// The places in the converted attention model that the build cuts it at, and that the worker reads and feeds.
import { MIRRORED_MESH } from '../mirror-order';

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

const LAYERS = 'StatefulPartitionedCall/functional_1';
const cropNode = (layer: string): string => `${LAYERS}/${layer}/SpatialTransformer/transform/Reshape_5`;

/** The first stage's outputs. */
export const TRUNK = { presence: 'Identity', coarse: 'Identity_4', features: `${LAYERS}/p_re_lu_3/Relu` };

/** A part of the face that a second stage looks at more closely. */
export interface Region {
  /** The node that takes the region's crop of the features. */
  input: string;
  /** The crop is level with the line between these two points. */
  level: readonly [from: number, to: number];
  /** The nodes that give a finer x and y, each with the points that it places. The crop lies around the first one's. */
  outputs: readonly { node: string; points: readonly number[] }[];
}

export const REGIONS: readonly Region[] = [
  {
    input: cropNode('transform_tensor_bilinear_v2'),
    level: [61, 291],
    outputs: [{ node: `${LAYERS}/conv_lips/BiasAdd`, points: LIPS }],
  },
  // The graph's names give the sides of the picture, not of the face.
  {
    input: cropNode('transform_tensor_bilinear_v2_1'),
    level: [33, 133],
    outputs: [
      { node: `${LAYERS}/conv_left_eye/BiasAdd`, points: RIGHT_EYE },
      { node: `${LAYERS}/conv_left_iris/BiasAdd`, points: [468, 469, 470, 471, 472] },
    ],
  },
  {
    input: cropNode('transform_tensor_bilinear_v2_2'),
    level: [362, 263],
    outputs: [
      { node: `${LAYERS}/conv_right_eye/BiasAdd`, points: RIGHT_EYE.map((index) => MIRRORED_MESH[index]) },
      { node: `${LAYERS}/conv_right_iris/BiasAdd`, points: [473, 474, 475, 476, 477] },
    ],
  },
];
