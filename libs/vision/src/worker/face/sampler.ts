import { tensor3d, type Tensor3D } from '@tensorflow/tfjs-core';
import type { Pixels } from '../engine';
import { cropToPhoto, type Transform, type View } from './view';

/** What a model sees beyond the photo's edge. */
const OUTSIDE = 128;

/**
 * Cuts leaning crops out of a photo. A canvas could too, but browsers filter differently and some alias,
 * and a photo must give the same points at every size and in every browser.
 */
export interface Sampler {
  readonly width: number;
  readonly height: number;
  /** RGBA rows, with alpha 0 outside the photo. */
  crop(toPhoto: Transform, width: number, height: number): Uint8ClampedArray;
  /** RGB from 0 to 255. */
  tensor(view: View, size: number): Tensor3D;
}

/** Each pixel is the mean of four. */
function halve({ width: fullWidth, height: fullHeight, data: full }: Pixels): Pixels {
  const [width, height] = [Math.ceil(fullWidth / 2), Math.ceil(fullHeight / 2)];
  const data = new Uint8ClampedArray(width * height * 4);
  for (let y = 0, to = 0; y < height; y++) {
    const down = 2 * y + 1 < fullHeight ? fullWidth * 4 : 0;
    for (let x = 0, from = y * fullWidth * 8; x < width; x++, from += 8, to += 4) {
      const right = 2 * x + 1 < fullWidth ? 4 : 0;
      for (let channel = 0; channel < 3; channel++) {
        const at = from + channel;
        data[to + channel] = (full[at] + full[at + right] + full[at + down] + full[at + right + down] + 2) >> 2;
      }
    }
  }
  return { width, height, data };
}

/** Adds a share of the colour at (x, y), blended from the four nearest pixels, to `colour`. */
function addColour({ width, height, data }: Pixels, x: number, y: number, share: number, colour: Float32Array): void {
  const column = Math.min(Math.max(x - 0.5, 0), width - 1);
  const row = Math.min(Math.max(y - 0.5, 0), height - 1);
  const across = column - (column | 0);
  const below = row - (row | 0);
  const first = ((row | 0) * width + (column | 0)) * 4;
  const right = across > 0 ? 4 : 0;
  const down = below > 0 ? width * 4 : 0;
  for (let channel = 0; channel < 3; channel++) {
    const at = first + channel;
    const top = data[at] + (data[at + right] - data[at]) * across;
    const bottom = data[at + down] + (data[at + down + right] - data[at + down]) * across;
    colour[channel] += share * (top + (bottom - top) * below);
  }
}

export function createSampler(photo: Pixels): Sampler {
  const levels = [photo];

  function crop([a, b, c, d, e, f]: Transform, width: number, height: number): Uint8ClampedArray {
    const step = Math.hypot(a, b);
    const depth = Math.max(0, Math.floor(Math.log2(step)));
    while (levels.length <= depth) levels.push(halve(levels[levels.length - 1]));
    const level = levels[depth];
    const shrink = 2 ** -depth;
    // One crop pixel covers up to two of this level's. Two samples, spread by the excess, keep the
    // sharpness about the same at every scale.
    const spread = Math.max(0, step * shrink - 1) / 2;

    const result = new Uint8ClampedArray(width * height * 4).fill(OUTSIDE);
    const colour = new Float32Array(3);
    for (let row = 0.5, at = 0; row < height; row++) {
      for (let column = 0.5; column < width; column++, at += 4) {
        const x = a * column + c * row + e;
        const y = b * column + d * row + f;
        const isInside = x >= 0 && y >= 0 && x <= photo.width && y <= photo.height;
        result[at + 3] = isInside ? 255 : 0;
        if (!isInside) continue;
        colour[0] = colour[1] = colour[2] = 0;
        addColour(level, x * shrink - spread, y * shrink - spread, 0.5, colour);
        addColour(level, x * shrink + spread, y * shrink + spread, 0.5, colour);
        result[at] = colour[0];
        result[at + 1] = colour[1];
        result[at + 2] = colour[2];
      }
    }
    return result;
  }

  function tensor(view: View, size: number): Tensor3D {
    const rgba = crop(cropToPhoto(view, size), size, size);
    const rgb = new Float32Array(size * size * 3);
    for (let from = 0, to = 0; to < rgb.length; from += 4, to += 3) {
      rgb[to] = rgba[from];
      rgb[to + 1] = rgba[from + 1];
      rgb[to + 2] = rgba[from + 2];
    }
    return tensor3d(rgb, [size, size, 3]);
  }

  return { width: photo.width, height: photo.height, crop, tensor };
}
