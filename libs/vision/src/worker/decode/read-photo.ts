import { randomId } from '../../random-id';
import type { Photo, ReadOutcome } from '../../types';
import { VisionError } from '../../vision-error';
import type { OnProgress } from '../../worker-api';
import type { Pixels } from '../engine';
import { checkFile } from './check-file';
import { decodeHeic } from './decode-heic';

/** Keeps a face that spans a twentieth of the frame measurable, at a quarter of iOS's canvas limit. */
const MAX_SIDE = 2048;
const JPEG_QUALITY = 0.92;

/** The latest photo's pixels, so that scanning it needs no second decode. */
let latest: { id: string; pixels: Pixels } | undefined;

/** Draws the picture scaled down, over white as viewers show transparency. No canvas ever has its full size. */
function flatten(bitmap: ImageBitmap): { canvas: OffscreenCanvas; pixels: Pixels } {
  const scale = Math.min(1, MAX_SIDE / Math.max(bitmap.width, bitmap.height));
  const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.max(1, Math.round(side * scale)));
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new VisionError('unsupported-browser', 'This browser cannot draw in a worker.');
  context.fillStyle = '#fff';
  context.fillRect(0, 0, width, height);
  context.imageSmoothingQuality = 'medium';
  context.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return { canvas, pixels: context.getImageData(0, 0, width, height) };
}

export async function readPhoto(file: Blob, onProgress: OnProgress): Promise<ReadOutcome> {
  onProgress({ stage: 'reading' });
  const checked = await checkFile(file);
  if ('refusal' in checked) return checked;

  const { header, bytes } = checked;
  // The browser applies the EXIF orientation and the colour profile. Of all browsers, only Safari reads HEIC.
  const bitmap = await createImageBitmap(new Blob([bytes], { type: `image/${header.format}` })).catch(() =>
    header.format === 'heic' ? decodeHeic(bytes, onProgress) : undefined,
  );
  if (!bitmap) return { refusal: 'damaged-file' };

  const { canvas, pixels } = flatten(bitmap);
  const blob = await canvas.convertToBlob({ type: 'image/jpeg', quality: JPEG_QUALITY });
  latest = { id: randomId(), pixels };
  return { photo: { id: latest.id, blob, width: pixels.width, height: pixels.height } };
}

export async function pixelsOf({ id, blob }: Photo): Promise<Pixels> {
  if (latest?.id !== id) latest = { id, pixels: flatten(await createImageBitmap(blob)).pixels };
  return latest.pixels;
}
