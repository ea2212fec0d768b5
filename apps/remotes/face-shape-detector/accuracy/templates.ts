import { distance, type PhotoPoint } from '@faceaura/measure';
import type { Measurements } from '../src/measurements';

/** The same measurements, taken on the London Set's own points. Their forehead ends where the hair begins. */
export function templateRatios(template: readonly PhotoPoint[]): Omit<Measurements, 'chinAngle'> {
  const ratio = (from: number, to: number): number =>
    distance(template[from], template[to]) / distance(template[185], template[187]);
  return { lengthToWidth: ratio(139, 129), foreheadToCheek: ratio(135, 143), jawToCheek: ratio(125, 133) };
}
