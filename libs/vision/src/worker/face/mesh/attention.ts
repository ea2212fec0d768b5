// The geometry between the mesh's two stages: where a region lies, and what the first stage saw there.
import { boundingBox, rotate, type PhotoPoint } from '@faceaura/measure';
import { angleOf, apply, centreOf, type Transform } from '../view';
import type { Region } from './mesh-graph';

/** The first stage's features are a square of cells, each covering `cellSide` pixels of the model's input. */
const FEATURES = { side: 48, channels: 32, cellSide: 4 };
/** In cells. The second stage gives its points in pixels of the same crop. */
const CROP_SIDE = 16;
const ROOM = 1.5;
/** The graph rounds 2/47 to 16 bits, which shrinks its positions by this much. The tools were fitted on those. */
const ROUNDING = 0.04254150390625 / (2 / 47);

export const CROP_SHAPE = [1, CROP_SIDE, CROP_SIDE, FEATURES.channels];

/** Maps the pixels of a region's crop to those of the model's input. The crop is stretched to fit the region. */
export function frameRegion(coarse: readonly PhotoPoint[], { level, outputs }: Region): Transform {
  const angle = angleOf(coarse[level[0]], coarse[level[1]]);
  const box = boundingBox(outputs[0].points.map((index) => rotate(coarse[index], -angle)));
  const centre = rotate(centreOf(box), angle);
  const side = CROP_SIDE * FEATURES.cellSide;
  const { x: a, y: b } = rotate({ x: (ROOM * box.width) / side, y: 0 }, angle);
  const { x: c, y: d } = rotate({ x: 0, y: (ROOM * box.height) / side }, angle);
  return [a, b, c, d, centre.x - ((a + c) * side) / 2, centre.y - ((b + d) * side) / 2];
}

/** Each cell of the crop is blended from the four nearest of the features, and is zero beyond them. */
export function cropFeatures(features: Float32Array, frame: Transform): Float32Array {
  const { side, channels, cellSide } = FEATURES;
  const crop = new Float32Array(CROP_SIDE * CROP_SIDE * channels);
  for (let cell = 0; cell < CROP_SIDE * CROP_SIDE; cell++) {
    const [column, row] = [cell % CROP_SIDE, Math.floor(cell / CROP_SIDE)];
    const centre = apply(frame, { x: (column + 0.5) * cellSide, y: (row + 0.5) * cellSide });
    const x = (centre.x / cellSide - 0.5) * ROUNDING;
    const y = (centre.y / cellSide - 0.5) * ROUNDING;
    if (!(x >= 0 && y >= 0 && x <= side - 1 && y <= side - 1)) continue;

    const left = Math.min(Math.floor(x), side - 2);
    const top = Math.min(Math.floor(y), side - 2);
    const across = x - left;
    const down = y - top;
    const upper = (top * side + left) * channels;
    const lower = upper + side * channels;
    for (let channel = 0; channel < channels; channel++) {
      const above = features[upper + channel] * (1 - across) + features[upper + channels + channel] * across;
      const below = features[lower + channel] * (1 - across) + features[lower + channels + channel] * across;
      crop[cell * channels + channel] = above * (1 - down) + below * down;
    }
  }
  return crop;
}
