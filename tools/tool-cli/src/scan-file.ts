import type { Scan } from '@faceaura/measure';
import { gunzipSync, gzipSync } from 'node:zlib';

/** A Scan as gzipped JSON, with its two byte arrays in base64. */
export function encodeScan(scan: Scan): Buffer {
  const replace = (_key: string, value: unknown): unknown =>
    ArrayBuffer.isView(value)
      ? Buffer.from(value.buffer, value.byteOffset, value.byteLength).toString('base64')
      : value;
  return gzipSync(JSON.stringify(scan, replace));
}

export function decodeScan(bytes: Buffer): Scan {
  return JSON.parse(gunzipSync(bytes).toString(), (key, value) => {
    if (key === 'pixels') return new Uint8ClampedArray(Buffer.from(value, 'base64'));
    return key === 'values' ? new Uint8Array(Buffer.from(value, 'base64')) : value;
  });
}
