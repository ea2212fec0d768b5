import type { Options } from '@faceaura/tool-sdk';
import type { Piece } from '../plates/cloth';
import { GARMENTS } from '../plates/garments';
import type { BodyShape, Scheme } from '../shape/shape-rules';
import { recipesFor, type Occasion, type Recipe } from './recipes';

export interface Outfit {
  id: string;
  /** From the outermost inwards. */
  garments: Recipe['worn'];
  pieces: Piece[];
}

export function outfitsFor(shape: BodyShape, scheme: Scheme, occasion: Occasion, options: Options = {}): Outfit[] {
  return recipesFor(shape, scheme, occasion, options).map(({ id, worn }) => ({
    id,
    garments: worn.toReversed(),
    pieces: worn.flatMap((each) => GARMENTS[each.id](each.fabric)),
  }));
}
