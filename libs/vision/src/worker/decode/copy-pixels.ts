import type { Pixels } from '../part';

const PROBE_COLOUR = [201, 3, 77, 255];

let canCopy: Promise<boolean> | undefined;

async function copyInto(target: Uint8ClampedArray, canvas: OffscreenCanvas): Promise<void> {
  const frame = new VideoFrame(canvas, { timestamp: 0 });
  await frame.copyTo(target, { format: 'RGBA' }).finally(() => frame.close());
}

/** Some browsers have no VideoFrame, and some ignore the format that is asked for. */
async function copiesTruly(): Promise<boolean> {
  const canvas = new OffscreenCanvas(2, 2);
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) return false;
  context.fillStyle = `rgb(${PROBE_COLOUR.slice(0, 3).join()})`;
  context.fillRect(0, 0, 2, 2);
  const copy = new Uint8ClampedArray(16);
  await copyInto(copy, canvas);
  return copy.every((value, at) => value === PROBE_COLOUR[at % 4]);
}

/**
 * Each copy is written over the one before. Fresh memory for each would cost more than the copying, and a camera's
 * frames would pile up between garbage collections.
 */
export function createCopier(): (context: OffscreenCanvasRenderingContext2D) => Promise<Pixels> {
  let buffer = new Uint8ClampedArray();
  return async (context) => {
    const { width, height } = context.canvas;
    if (!(await (canCopy ??= copiesTruly().catch(() => false)))) return context.getImageData(0, 0, width, height);
    if (buffer.length !== width * height * 4) buffer = new Uint8ClampedArray(width * height * 4);
    await copyInto(buffer, context.canvas);
    return { width, height, data: buffer };
  };
}
