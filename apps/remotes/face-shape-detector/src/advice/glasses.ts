import type { Glasses } from '@faceaura/measure';
import type { Advice, AdviceLine } from '@faceaura/tool-sdk';
import { armLength, frameSize, shopNotation, type Fit, type Sizing } from '../eyewear/frame-sizes';
import type { Colour } from '../eyewear/colours';
import { DESIGNS } from '../eyewear/designs';
import { colourOf, type Palette } from '../eyewear/palette';
import { glassesLook, type Wearer } from '../eyewear/glasses-look';
import { drawFrame } from './draw-frame';
import { best, rankStyles, SLIGHT_LEAD, withReason, type Effect, type Ranked } from './effects';
import { figure, worded } from './lines';
import type { Face } from './needs';
import { drawOnce } from '../sketch/draw-once';

/** Opticians' custom, with the most familiar frames first. */
const EFFECTS: Record<Glasses, Effect[]> = {
  rectangular: ['corners', 'contrast'],
  panto: ['curves', 'echo', 'depth'],
  browline: ['lift', 'topWeight', 'topBar'],
  ovalFrames: ['light', 'fineRim'],
  aviator: ['topBar', 'lowWeight', 'echo'],
  roundFrames: ['curves', 'lowWeight'],
  deep: ['depth', 'contrast'],
  catEye: ['topWeight', 'lift'],
  geometric: ['corners', 'contrast'],
  rimless: ['light', 'fineRim'],
};

const SHOWN = 3;

/** The pair that the visitor chose in the try-on. */
export interface ChosenFrame {
  id: Glasses;
  colour?: Colour;
  fit: Fit;
}

/** What is known of whoever will wear them. Without `sizing`, the photo gave no scale. */
export interface Fitting {
  sizing?: Sizing;
  wearer?: Wearer;
  palette?: Palette;
  chosen?: ChosenFrame;
}

/** Without a scale, the slip has only the colour. */
function slipOf({ id, colour, fit }: Required<ChosenFrame>, sizing?: Sizing): AdviceLine[] {
  const colourLine = { label: 'line.colour.name', text: `frameColour.${colour}` };
  if (!sizing) return [colourLine, worded('size', 'unknown')];
  const { own, width, margin } = sizing;
  const size = frameSize(id, own ?? width, fit);
  const { lens, width: front } = size;
  // The range is the face's, unless the visitor chose or typed a size.
  const middle = own || fit !== 'fitted' ? front : width;
  return [
    colourLine,
    {
      label: `line.${own?.arm ? 'marking' : 'usualMarking'}.name`,
      notation: `${shopNotation(size)} ${own?.arm ?? armLength(front)}`,
    },
    figure('width', 'mm', Math.min(front, Math.round(middle - margin)), Math.max(front, Math.round(middle + margin))),
    figure('lensHeight', 'mm', Math.round(lens * DESIGNS[id].depth)),
    worded('size', own ? 'own' : 'photo'),
  ];
}

/** The frames that suit the face, the best first. */
export function suitedFrames(face: Face): Ranked<Glasses>[] {
  return best(
    rankStyles(face, Object.keys(EFFECTS) as Glasses[], (id) => EFFECTS[id], SLIGHT_LEAD),
    SHOWN,
    SHOWN,
  );
}

function meritsOf({ id }: Ranked<Glasses>): string[] {
  const { build, depth } = DESIGNS[id];
  return [build === 'plastic' || build === 'brow' ? 'bold' : 'fine', depth > 0.8 ? 'tall' : 'slim'];
}

export function adviseGlasses(face: Face, { sizing, wearer, palette = () => 0, chosen }: Fitting): Advice[] {
  function advise({ id, fit, colour = colourOf(id, palette) }: ChosenFrame, reason: string, rank: number): Advice {
    const size = wearer && frameSize(id, sizing?.own ?? wearer.faceWidth, fit);
    return {
      title: `style.${id}`,
      detail: `frameColour.${colour}`,
      reason,
      rank,
      lines: slipOf({ id, colour, fit }, sizing),
      illustration: drawOnce([id, colour], () => drawFrame(id, colour)),
      ...(size && { look: glassesLook({ frame: id, colour, size, ...wearer }) }),
    };
  }
  const suited = withReason(suitedFrames(face), meritsOf)
    .filter(({ id }) => id !== chosen?.id)
    .map(({ id, reason, rank }) => advise({ id, fit: 'fitted' }, reason, rank));
  return chosen ? [{ ...advise(chosen, 'because.chosen', 1), isChosen: true }, ...suited] : suited;
}
