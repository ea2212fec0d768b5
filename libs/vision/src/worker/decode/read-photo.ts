import type { Scan } from '@faceaura/measure';
import { randomId } from '../../random-id';
import type { Photo, ReadOutcome } from '../../types';
import type { OnProgress } from '../../worker-api';
import type { Pixels } from '../engine';
import { checkFile } from './check-file';
import { copyPixels } from './copy-pixels';
import { decodeHeic } from './decode-heic';
import { decodeInBrowser } from './decode-in-browser';
import { flatten } from './flatten';
import { takeOrientation } from './orientation';

const JPEG_QUALITY = 0.92;

/** The latest photo's pixels, so that scanning it needs no second decode. */
let latest: { id: string; pixels: Pixels } | undefined;

async function hold(id: string, context: OffscreenCanvasRenderingContext2D): Promise<Pixels> {
  // The earlier photo's pixels are about to be written over.
  latest = undefined;
  latest = { id, pixels: await copyPixels(context) };
  return latest.pixels;
}

/** `scanPixels` runs before the photo's copy is encoded, and must not draw with `flatten`. */
export async function readPhoto(
  file: Blob,
  onProgress: OnProgress,
  scanPixels: (pixels: Pixels) => Promise<Scan | undefined>,
): Promise<ReadOutcome> {
  onProgress({ stage: 'reading' });
  const checked = await checkFile(file);
  if ('refusal' in checked) return checked;

  const { header, bytes } = checked;
  const orientation = takeOrientation(bytes, header.exifAt);
  // Of all browsers, only Safari reads HEIC.
  const picture = await decodeInBrowser(bytes, header).catch(() =>
    header.format === 'heic' ? decodeHeic(bytes, onProgress) : undefined,
  );
  if (!picture) return { refusal: 'damaged-file' };

  const context = flatten(picture, { orientation, isOpaque: header.format === 'jpeg' });
  const id = randomId();
  const pixels = await hold(id, context);
  const scan = await scanPixels(pixels);
  const blob = await context.canvas.convertToBlob({ type: 'image/jpeg', quality: JPEG_QUALITY });
  return { photo: { id, blob, width: pixels.width, height: pixels.height }, scan };
}

export async function pixelsOf({ id, blob }: Photo): Promise<Pixels> {
  return latest?.id === id ? latest.pixels : hold(id, flatten(await createImageBitmap(blob)));
}
