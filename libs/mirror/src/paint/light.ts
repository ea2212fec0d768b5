import { boundingBox, clamp, meshContour, quantile, SIDES, type PhotoPoint } from '@faceaura/measure';
import type { Surface } from './sheet';

/** The brightest tenth of the pixels around an eye is at least this bright in a well-lit portrait, at any depth of skin. */
const WELL_LIT = 150;
const DIMMEST = 0.3;

/** How much light falls on the face, up to 1. Skin cannot tell, since it may be dark; the whites of the eyes can. */
export function lightOn(surface: Surface, mesh: readonly PhotoPoint[]): number {
  const brightest = SIDES.map((side) => {
    const { x, y, width, height } = boundingBox(meshContour(mesh, `${side}Eye`));
    const { data } = surface.getImageData(Math.floor(x), Math.floor(y), Math.ceil(width) || 1, Math.ceil(height) || 1);
    const lumas: number[] = [];
    for (let at = 0; at < data.length; at += 12) lumas.push(0.3 * data[at] + 0.59 * data[at + 1] + 0.11 * data[at + 2]);
    return quantile(lumas, 0.95);
  });
  return clamp(Math.max(...brightest) / WELL_LIT, DIMMEST, 1);
}
