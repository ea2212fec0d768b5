import { ByteReader } from './byte-reader';

const ORIENTATION_TAG = 0x0112;
const ENTRY_LENGTH = 12;
export const UPRIGHT = 1;

/** Where the orientation's one meaningful byte lies. EXIF is a TIFF: a byte order, then a table of tags. */
function findOrientation(file: ByteReader, exifAt: number): number | undefined {
  const isLittleEndian = file.has(exifAt, 'II');
  const u16 = (at: number): number => (isLittleEndian ? file.u16le(at) : file.u16(at));
  const table = exifAt + (isLittleEndian ? file.u32le(exifAt + 4) : file.u32(exifAt + 4));
  for (let entry = 0; entry < u16(table); entry++) {
    const at = table + 2 + entry * ENTRY_LENGTH;
    if (u16(at) === ORIENTATION_TAG) return at + (isLittleEndian ? 8 : 9);
  }
  return undefined;
}

/**
 * Gives the EXIF orientation, from 1 to 8, and resets it in `bytes`. Whether a decoder applies the tag
 * depends on the browser, the format and the API, so none is left a tag to apply.
 */
export function takeOrientation(bytes: Uint8Array, exifAt: number | undefined): number {
  if (exifAt === undefined) return UPRIGHT;
  try {
    const at = findOrientation(new ByteReader(bytes), exifAt);
    if (at === undefined || !(bytes[at] >= 1 && bytes[at] <= 8)) return UPRIGHT;
    const orientation = bytes[at];
    bytes[at] = UPRIGHT;
    return orientation;
  } catch {
    // Broken metadata does no harm to the picture.
    return UPRIGHT;
  }
}
