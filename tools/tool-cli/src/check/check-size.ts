import { BUDGET_BYTES, openingBytes } from '@faceaura/build';
import type { Fault } from './fault';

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
