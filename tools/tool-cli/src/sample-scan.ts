import type { Need, Scan } from '@faceaura/measure';
import { readFileSync } from 'node:fs';
import { decodeScan } from './scan-file';

export function sampleFile(needs: readonly Need[], type: 'json.gz' | 'jpg'): URL {
  return new URL(`../samples/${needs.includes('pose') ? 'body' : 'face'}.${type}`, import.meta.url);
}

export function samplePhoto(needs: readonly Need[]): Uint8Array<ArrayBuffer> {
  return new Uint8Array(readFileSync(sampleFile(needs, 'jpg')));
}

/** What the real engines saw in a sample photo, holding only the parts that `needs` names, as in a browser. */
export function sampleScan(needs: readonly Need[]): Scan {
  const scan = decodeScan(readFileSync(sampleFile(needs, 'json.gz')));
  if (!scan.face) return scan;
  const { mesh, ageGender, expression, ...always } = scan.face;
  const asked = Object.entries({ mesh, ageGender, expression }).filter(([part]) => needs.includes(part as Need));
  return { ...scan, face: { ...always, ...Object.fromEntries(asked) } };
}
