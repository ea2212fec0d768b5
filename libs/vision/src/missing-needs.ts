import type { Need } from '@faceaura/measure';
import type { ScanOrder } from './types';

/** What the order asks for and does not know already. Every other part of a face builds on `points68`. */
export function missingNeeds({ needs, known }: Pick<ScanOrder, 'needs' | 'known'>): Need[] {
  const asked = new Set<Need>(needs.some((need) => need !== 'pose') ? ['points68', ...needs] : needs);
  return [...asked].filter((need) => !(need === 'pose' ? known?.body : known?.face?.[need]));
}
