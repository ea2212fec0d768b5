import type { AdviceGroup, Options } from '@faceaura/tool-sdk';
import { SKETCHES } from '../advice/wardrobe';
import type { BodyShape, Scheme } from '../shape/shape-rules';
import { hasPalette } from './colour-fit';
import { OCCASIONS, recipesFor } from './recipes';

/** With a palette, each occasion's best outfit comes before the single garments. */
export function outfitAdvice(shape: BodyShape, scheme: Scheme, options: Options): AdviceGroup[] {
  if (!hasPalette(options)) return [];
  const items = OCCASIONS.map((occasion, place) => {
    const [{ id, worn }] = recipesFor(shape, scheme, occasion, options);
    const { id: garment, fabric } = worn[worn.length - 1];
    const colours: Record<string, string> = { paper: fabric.colour, tint: fabric.colour, shade: fabric.accent };
    return {
      rank: (98 - place) / 100,
      title: `outfit.${id}.name`,
      detail: `wear.${occasion}`,
      reason: `outfit.${id}.finish`,
      illustration: SKETCHES[garment]().map(({ path, tone = 'line' }) => ({ path, tone, colour: colours[tone] })),
    };
  });
  return [{ id: 'outfits', topic: 'clothes', items }];
}
