const SIGNATURE_BYTES = 8;
/** A chunk's length, type and checksum. */
const CHUNK_FRAME_BYTES = 12;
const PICTURE_CHUNKS = ['IHDR', 'PLTE', 'tRNS', 'sRGB', 'IDAT', 'IEND'];

/** The pixels of a PNG and nothing else. What a canvas adds beside them, such as EXIF, is up to each browser. */
export function barePng(png: ArrayBuffer): ArrayBuffer[] {
  const view = new DataView(png);
  const parts = [png.slice(0, SIGNATURE_BYTES)];
  for (let start = SIGNATURE_BYTES; start < png.byteLength;) {
    const end = start + CHUNK_FRAME_BYTES + view.getUint32(start);
    const type = String.fromCharCode(...new Uint8Array(png, start + 4, 4));
    if (PICTURE_CHUNKS.includes(type)) parts.push(png.slice(start, end));
    start = end;
  }
  return parts;
}
