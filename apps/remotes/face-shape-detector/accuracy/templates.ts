import { distance, type PhotoPoint } from '@faceaura/measure';

/** The same measurements, taken on the London Set's own points. */
export function templateRatios(template: readonly PhotoPoint[]): { lengthToWidth: number; jawToCheek: number } {
  const span = (from: number, to: number): number => distance(template[from], template[to]);
  return { lengthToWidth: span(139, 129) / span(185, 187), jawToCheek: span(125, 133) / span(185, 187) };
}
