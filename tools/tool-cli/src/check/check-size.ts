import { ENTRY_FILE, LANGUAGES, textsFile } from '@faceaura/api-schema';
import { MAIN_CHUNK } from '@faceaura/build';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import type { Fault } from './fault';

export const BUDGET_BYTES = 30_000;

/** What opening the tool downloads, in Brotli bytes: its code, its styles and its largest language. */
export function openingBytes(buildFolder: string): { code: number; texts: number } {
  const size = (file: string): number =>
    statSync(join(buildFolder, `${file}.br`), { throwIfNoEntry: false })?.size ?? 0;
  return {
    code: size(ENTRY_FILE) + size(`${MAIN_CHUNK}.js`) + size(`${MAIN_CHUNK}.css`),
    texts: Math.max(...LANGUAGES.map((language) => size(textsFile(language)))),
  };
}

export function checkSize(buildFolder: string): Fault[] {
  const { code, texts } = openingBytes(buildFolder);
  if (code + texts <= BUDGET_BYTES) return [];
  return [
    {
      problem: `Opening the tool downloads ${code + texts} bytes (${code} of code and styles, ${texts} of texts), and the budget is ${BUDGET_BYTES}.`,
      mend: 'Load what the first screen does not need with import(), or round fitted numbers to fewer digits.',
    },
  ];
}
