// Safari's canvas has no blur filter, and canvases differ on the shadow of a picture, so the blur is worked out here.
import { newSheet, type Sheet } from './sheet';

/** Each pass is an exponential blur there and back. Two come near a Gaussian. */
const PASSES = 2;

function blurLine(values: Float32Array, start: number, stride: number, count: number, kept: number): void {
  const end = start + stride * (count - 1);
  for (let pass = 0; pass < PASSES; pass++) {
    let level = values[start];
    for (let at = start; at <= end; at += stride) level = values[at] += (level - values[at]) * kept;
    for (let at = end; at >= start; at -= stride) level = values[at] += (level - values[at]) * kept;
  }
}

/** A black copy of the sheet, `drop` pixels lower, and blurred by a standard deviation of `blur` pixels. */
export function silhouette({ canvas }: Sheet, blur: number, drop = 0): Sheet {
  const { width, height } = canvas;
  const copy = newSheet(width, height);
  copy.drawImage(canvas, 0, drop);
  const image = copy.getImageData(0, 0, width, height);
  const { data } = image;
  const cover = new Float32Array(width * height);
  for (let at = 0; at < cover.length; at++) cover[at] = data[4 * at + 3];

  // A pass that keeps the share k of the level before has a variance of 2k / (1 − k)².
  const variance = blur ** 2 / PASSES;
  const kept = 1 + (1 - Math.sqrt(1 + 2 * variance)) / variance || 0;
  for (let row = 0; row < height; row++) blurLine(cover, row * width, 1, width, kept);
  for (let column = 0; column < width; column++) blurLine(cover, column, width, height, kept);

  data.fill(0);
  for (let at = 0; at < cover.length; at++) data[4 * at + 3] = cover[at];
  copy.putImageData(image, 0, 0);
  return copy;
}
