import type { Need, Scan } from '@faceaura/measure';
import { readFileSync } from 'node:fs';
import { decodeScan } from './scan-file';

export function sampleFile(subject: 'face' | 'body'): URL {
  return new URL(`../samples/${subject}.json.gz`, import.meta.url);
}

/** What the real engines saw in a sample photo, holding only the parts that `needs` names, as in a browser. */
export function sampleScan(needs: readonly Need[]): Scan {
  const scan = decodeScan(readFileSync(sampleFile(needs.includes('pose') ? 'body' : 'face')));
  if (!scan.face) return scan;
  const { mesh, ageGender, expression, ...always } = scan.face;
  const asked = Object.entries({ mesh, ageGender, expression }).filter(([part]) => needs.includes(part as Need));
  return { ...scan, face: { ...always, ...Object.fromEntries(asked) } };
}
