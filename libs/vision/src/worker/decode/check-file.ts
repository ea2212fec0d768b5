import type { FileRefusal } from '../../types';
import { readImageHeader, type ImageHeader } from './image-header';

export const MAX_FILE_BYTES = 50 * 1024 * 1024;
const MAX_PIXELS = 120_000_000;

export type CheckedFile = { header: ImageHeader; bytes: Uint8Array<ArrayBuffer> } | { refusal: FileRefusal };

/** Applies the stated limits before anything is decoded. The file's name and type play no part. */
export async function checkFile(file: Blob): Promise<CheckedFile> {
  if (file.size > MAX_FILE_BYTES) return { refusal: 'too-large' };

  // Reading fails for a folder, and for a file that was moved after it was chosen.
  const buffer = await file.arrayBuffer().catch(() => undefined);
  if (!buffer) return { refusal: 'damaged-file' };

  const bytes = new Uint8Array(buffer);
  const header = readImageHeader(bytes);
  if (!header) return { refusal: 'not-an-image' };

  const pixels = header.width * header.height;
  if (pixels > MAX_PIXELS) return { refusal: 'too-large' };
  return pixels > 0 && header.isWhole ? { header, bytes } : { refusal: 'damaged-file' };
}
