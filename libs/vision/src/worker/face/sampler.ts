import { tensor3d, type Tensor3D } from '@tensorflow/tfjs-core';
import type { Pixels } from '../engine';
import { cropToPhoto, type Transform, type View } from './view';

/** What a model sees beyond the photo's edge: a middle grey, with no alpha. */
const OUTSIDE = 0x00808080;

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

/** A picture with one word a pixel: red in the lowest byte, since WebAssembly too needs a little-endian machine. */
interface Level {
  width: number;
  height: number;
  words: Uint32Array;
}

// Red and blue lie far enough apart in a word to be added and multiplied at once.
const RED_BLUE = 0x00ff00ff;
const GREEN = 0x0000ff00;
const OPAQUE = 0xff000000;

/** The colour `weight` 256ths of the way from `from` to `to`, rounded. */
function blend(from: number, to: number, weight: number): number {
  const rest = 256 - weight;
  const redBlue = (Math.imul(from & RED_BLUE, rest) + Math.imul(to & RED_BLUE, weight) + 0x00800080) >>> 8;
  const green = ((from & GREEN) * rest + (to & GREEN) * weight + 0x8000) >>> 8;
  return (redBlue & RED_BLUE) | (green & GREEN);
}

/** Each pixel is the mean of four. */
function halve(full: Level): Level {
  const [width, height] = [Math.ceil(full.width / 2), Math.ceil(full.height / 2)];
  const words = new Uint32Array(width * height);
  const source = full.words;
  for (let y = 0, to = 0; y < height; y++) {
    const down = 2 * y + 1 < full.height ? full.width : 0;
    for (let x = 0, at = 2 * y * full.width; x < width; x++, at += 2, to++) {
      const right = 2 * x + 1 < full.width ? 1 : 0;
      const a = source[at];
      const b = source[at + right];
      const c = source[at + down];
      const d = source[at + down + right];
      const redBlue = ((a & RED_BLUE) + (b & RED_BLUE) + (c & RED_BLUE) + (d & RED_BLUE) + 0x00020002) >>> 2;
      const green = ((a & GREEN) + (b & GREEN) + (c & GREEN) + (d & GREEN) + 0x200) >>> 2;
      words[to] = (redBlue & RED_BLUE) | (green & GREEN);
    }
  }
  return { width, height, words };
}

/** The colour at (x, y), blended from the four nearest pixels. */
function colourAt({ width, height, words }: Level, x: number, y: number): number {
  const column = (Math.min(Math.max(x - 0.5, 0), width - 1) * 256) | 0;
  const row = (Math.min(Math.max(y - 0.5, 0), height - 1) * 256) | 0;
  const across = column & 255;
  const below = row & 255;
  const at = (row >> 8) * width + (column >> 8);
  const right = across > 0 ? 1 : 0;
  const down = below > 0 ? width : 0;
  const top = blend(words[at], words[at + right], across);
  return blend(top, blend(words[at + down], words[at + down + right], across), below);
}

export function createSampler(photo: Pixels): Sampler {
  const { buffer, byteOffset, length } = photo.data;
  const levels: Level[] = [
    { width: photo.width, height: photo.height, words: new Uint32Array(buffer, byteOffset, length / 4) },
  ];

  function crop([a, b, c, d, e, f]: Transform, width: number, height: number): Uint8ClampedArray {
    const step = Math.hypot(a, b);
    const depth = Math.max(0, Math.floor(Math.log2(step)));
    while (levels.length <= depth) levels.push(halve(levels[levels.length - 1]));
    const level = levels[depth];
    const shrink = 2 ** -depth;
    // One crop pixel covers up to two of this level's. Two samples, spread by the excess, keep the
    // sharpness about the same at every scale.
    const spread = Math.max(0, step * shrink - 1) / 2;
    const { width: right, height: bottom } = levels[0];

    const words = new Uint32Array(width * height).fill(OUTSIDE);
    for (let row = 0, at = 0; row < height; row++) {
      for (let column = 0; column < width; column++, at++) {
        const x = a * (column + 0.5) + c * (row + 0.5) + e;
        const y = b * (column + 0.5) + d * (row + 0.5) + f;
        if (!(x >= 0 && y >= 0 && x <= right && y <= bottom)) continue;
        const first = colourAt(level, x * shrink - spread, y * shrink - spread);
        const second = spread > 0 ? colourAt(level, x * shrink + spread, y * shrink + spread) : first;
        words[at] = blend(first, second, 128) | OPAQUE;
      }
    }
    return new Uint8ClampedArray(words.buffer);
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
