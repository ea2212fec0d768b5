import {
  drawBeard,
  drawEarrings,
  drawGlasses,
  drawHair,
  drawMakeup,
  drawNeckline,
  type Beard,
  type Earrings,
  type Glasses,
  type HairCut,
  type Makeup,
  type Neckline,
} from '@faceaura/measure';
import type { Advice, AdviceGroup, Stroke } from '@faceaura/tool-sdk';
import type { Shape } from './shapes';

interface Picks {
  shortHair: HairCut[];
  longHair: HairCut[];
  glasses: Glasses[];
  beard: Beard[];
  makeup: Makeup[];
  earrings: Earrings;
  neckline: Neckline;
}

/** What stylists usually suggest for each shape, the surest first. */
const PICKS: Record<Shape, Picks> = {
  oval: {
    shortHair: ['sidePart', 'pixie', 'coils'],
    longHair: ['sleek', 'waves', 'topKnot'],
    glasses: ['rectangular', 'aviator'],
    beard: ['stubble', 'boxed'],
    makeup: ['contourHollows', 'blushLifted'],
    earrings: 'hoops',
    neckline: 'boat',
  },
  round: {
    shortHair: ['quiff', 'pixie', 'highCoils'],
    longHair: ['layers', 'sleek', 'topKnot'],
    glasses: ['rectangular', 'browline'],
    beard: ['tapered', 'circle'],
    makeup: ['contourSides', 'blushLifted'],
    earrings: 'drops',
    neckline: 'vNeck',
  },
  square: {
    shortHair: ['sidePart', 'quiff', 'coils'],
    longHair: ['waves', 'layers', 'curtain'],
    glasses: ['roundFrames', 'ovalFrames'],
    beard: ['circle', 'stubble'],
    makeup: ['contourJaw', 'blushApples'],
    earrings: 'hoops',
    neckline: 'scoop',
  },
  oblong: {
    shortHair: ['crop', 'fringeBob', 'sidePart'],
    longHair: ['fringe', 'waves', 'longCurls'],
    glasses: ['deep', 'aviator'],
    beard: ['moustache', 'boxed'],
    makeup: ['contourEnds', 'blushLevel'],
    earrings: 'buttons',
    neckline: 'highNeck',
  },
  heart: {
    shortHair: ['bob', 'pixie', 'crop'],
    longHair: ['curtain', 'waves', 'longCurls'],
    glasses: ['ovalFrames', 'aviator'],
    beard: ['full', 'stubble'],
    makeup: ['contourTemples', 'blushApples'],
    earrings: 'teardrops',
    neckline: 'scoop',
  },
  diamond: {
    shortHair: ['crop', 'bob', 'coils'],
    longHair: ['fringe', 'layers', 'topKnot'],
    glasses: ['browline', 'catEye'],
    beard: ['boxed', 'full'],
    makeup: ['lightCentre', 'blushApples'],
    earrings: 'teardrops',
    neckline: 'highNeck',
  },
  triangle: {
    shortHair: ['sidePart', 'pixie', 'coils'],
    longHair: ['curtain', 'layers', 'topKnot'],
    glasses: ['catEye', 'browline'],
    beard: ['stubble', 'moustache'],
    makeup: ['contourJaw', 'blushLifted'],
    earrings: 'buttons',
    neckline: 'vNeck',
  },
};

/** Everyone sees every group: nothing is chosen from how a person looks. */
export function recommend(shape: Shape): AdviceGroup[] {
  const picks = PICKS[shape];
  const advise = <Style extends string>(styles: Style[], draw: (shape: Shape, style: Style) => Stroke[]): Advice[] =>
    styles.map((style) => ({
      title: `style.${style}`,
      reason: `why.${shape}.${style}`,
      illustration: draw(shape, style),
    }));
  return Object.entries({
    shortHair: advise(picks.shortHair, drawHair),
    longHair: advise(picks.longHair, drawHair),
    glasses: advise(picks.glasses, drawGlasses),
    beard: advise(picks.beard, drawBeard),
    makeup: advise(picks.makeup, drawMakeup),
    accessories: [...advise([picks.earrings], drawEarrings), ...advise([picks.neckline], drawNeckline)],
  }).map(([id, items]) => ({ id, items }));
}
