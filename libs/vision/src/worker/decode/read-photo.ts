import { newId } from '@faceaura/contract';
import type { FileRefusal, Photo, ReadOutcome } from '../../types';
import type { OnProgress } from '../../worker-api';
import { importVerified } from '../download/downloads';
import type { Pixels } from '../part';
import { checkFile } from './check-file';
import { createCopier } from './copy-pixels';
import { decodeInBrowser } from './decode-in-browser';
import { sharedEncoder } from './encode-copy';
import { flatten, type Decoded } from './flatten';
import { decodeHeic } from './heic/decode-heic';
import type { ImageHeader } from './image-header';
import { readFocalLength35mm, takeOrientation, UPRIGHT } from './exif';

/** The EXIF orientations that turn a picture clockwise by none to three quarters. */
const ORIENTATION_BY_TURNS = [1, 6, 3, 8];

const copyPixels = createCopier();
/** The latest photo's pixels, so that scanning it needs no second decode. */
let latest: { id: string; pixels: Pixels } | undefined;

async function hold(
  { id, focalLength35mm }: Pick<Photo, 'id' | 'focalLength35mm'>,
  context: OffscreenCanvasRenderingContext2D,
): Promise<Pixels> {
  // The earlier photo's pixels are about to be written over.
  latest = undefined;
  const { width, height, data } = await copyPixels(context);
  latest = { id, pixels: { width, height, data, focalLength35mm } };
  return latest.pixels;
}

/** Offline, or where the file cannot be told, it is still none of our formats. */
function nameOtherFormat(file: Blob): Promise<FileRefusal> {
  return importVerified('name-format.js', () => import(/* webpackChunkName: "name-format" */ './name-format'))
    .then(({ nameFormat }) => nameFormat(file))
    .catch(() => ({ refusal: 'not-an-image' }));
}

async function decode(
  bytes: Uint8Array<ArrayBuffer>,
  header: ImageHeader,
  onProgress: OnProgress,
): Promise<Decoded | FileRefusal> {
  // HEIC and AVIF state their turn outside EXIF, and a browser applies it.
  const orientation = ['heic', 'avif'].includes(header.format) ? UPRIGHT : takeOrientation(bytes, header.exifAt);
  const picture = await decodeInBrowser(bytes, header).catch(() => undefined);
  if (picture) return { picture, orientation };
  // Of all browsers, only Safari reads HEIC.
  return header.format === 'heic' ? decodeHeic(bytes, onProgress) : { refusal: 'damaged-file' };
}

/** `turnsToUpright` runs while the photo's copy is encoded, and must not draw with `flatten`. */
export async function readPhoto(
  file: Blob,
  onProgress: OnProgress,
  turnsToUpright?: (pixels: Pixels) => Promise<number>,
): Promise<ReadOutcome> {
  onProgress({ stage: 'reading' });
  const encode = sharedEncoder();
  const checked = await checkFile(file);
  if ('refusal' in checked) return checked.refusal === 'not-an-image' ? nameOtherFormat(file) : checked;

  const { header, bytes } = checked;
  const decoded = await decode(bytes, header, onProgress);
  if ('refusal' in decoded) return decoded;

  let context = flatten(decoded.picture, { orientation: decoded.orientation, isOpaque: header.format === 'jpeg' });
  const focalLength35mm = readFocalLength35mm(bytes, header.exifAt);
  const facts = { id: newId(), ...(focalLength35mm && { focalLength35mm }) };
  let copy = encode(context.canvas);
  let pixels = await hold(facts, context);
  const turns = await turnsToUpright?.(pixels);
  if (turns) {
    context = flatten(await createImageBitmap(context.canvas), { orientation: ORIENTATION_BY_TURNS[turns] });
    copy = encode(context.canvas);
    pixels = await hold(facts, context);
  }
  return { photo: { ...facts, blob: await copy, width: pixels.width, height: pixels.height } };
}

export async function pixelsOf(photo: Photo): Promise<Pixels> {
  return latest?.id === photo.id ? latest.pixels : hold(photo, flatten(await createImageBitmap(photo.blob)));
}
