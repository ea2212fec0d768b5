import type { Patch } from '@faceaura/measure';
import type { Prepare } from '@faceaura/tool-sdk';

/** In cells, along the longer side: finer than a fingertip on a phone. */
const SIDE = 160;
/** The most pixels that are read along a cell's side. So many average out a phone's grain. */
const SAMPLES = 5;

/** A miniature of the whole photo. The Scan has the head alone, and something white may lie anywhere. */
const prepare = (({ pixels: photo }) => {
  const cell = Math.ceil(Math.max(photo.width, photo.height) / SIDE);
  const [width, height] = [photo.width, photo.height].map((length) => Math.ceil(length / cell));
  const step = Math.ceil(cell / SAMPLES);
  const pixels = new Uint8ClampedArray(4 * width * height);
  for (let at = 0; at < width * height; at++) {
    const [left, top] = [(at % width) * cell, Math.floor(at / width) * cell];
    let [red, green, blue, count] = [0, 0, 0, 0];
    for (let y = top; y < Math.min(top + cell, photo.height); y += step) {
      for (let x = left; x < Math.min(left + cell, photo.width); x += step) {
        const from = 4 * (y * photo.width + x);
        red += photo.data[from];
        green += photo.data[from + 1];
        blue += photo.data[from + 2];
        count++;
      }
    }
    pixels.set([red / count, green / count, blue / count, 255], 4 * at);
  }
  return { width, height, pixels, toPhoto: [cell, 0, 0, cell, 0, 0] };
}) satisfies Prepare<Patch>;

export default prepare;
