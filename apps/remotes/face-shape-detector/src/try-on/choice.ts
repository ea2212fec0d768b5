import type { Glasses } from '@faceaura/measure';
import type { Options } from '@faceaura/tool-sdk';
import { isFrame, readFit, type Fit } from '../eyewear/frame-sizes';
import { isColour, type Colour } from '../eyewear/colours';
import { colourOf, paletteIn } from '../eyewear/palette';

/** One pair of glasses that the visitor is trying. */
export interface Trial {
  frame: Glasses;
  colour: Colour;
  fit: Fit;
}

export function usualTrial(frame: Glasses, options: Options): Trial {
  return { frame, colour: colourOf(frame, paletteIn(options)), fit: 'fitted' };
}

/** The pair that the visitor chose for their report. */
export function chosenTrial(options: Options): Trial | undefined {
  const { frame, frameColour, frameFit } = options;
  if (!isFrame(frame)) return undefined;
  return {
    frame,
    colour: isColour(frameColour) ? frameColour : colourOf(frame, paletteIn(options)),
    fit: readFit(frameFit),
  };
}

/** The options that choose a pair, or none. */
export function choosing(trial: Trial | undefined): Options {
  return { frame: trial?.frame, frameColour: trial?.colour, frameFit: trial?.fit };
}
