import type { Beard, Earrings, Glasses, HairCut, Makeup, Neckline } from '@faceaura/measure';
import type { Shape } from '../shapes';

interface Picks {
  shortHair: HairCut[];
  longHair: HairCut[];
  glasses: Glasses[];
  beard: Beard[];
  makeup: [sculpting: Makeup, blush: Makeup];
  earrings: Earrings;
  neckline: Neckline;
}

/** What stylists usually suggest for each shape, the surest first. */
export const PICKS: Record<Shape, Picks> = {
  oval: {
    shortHair: ['sidePart', 'pixie', 'coils', 'buzz'],
    longHair: ['sleek', 'waves', 'topKnot', 'braids'],
    glasses: ['rectangular', 'aviator'],
    beard: ['stubble', 'boxed', 'full'],
    makeup: ['contourHollows', 'blushLifted'],
    earrings: 'hoops',
    neckline: 'boat',
  },
  round: {
    shortHair: ['quiff', 'pixie', 'highCoils', 'buzz'],
    longHair: ['layers', 'sleek', 'topKnot', 'braids'],
    glasses: ['rectangular', 'browline'],
    beard: ['tapered', 'circle'],
    makeup: ['contourSides', 'blushLifted'],
    earrings: 'drops',
    neckline: 'vNeck',
  },
  square: {
    shortHair: ['sidePart', 'quiff', 'coils', 'buzz'],
    longHair: ['waves', 'layers', 'curtain', 'longCurls', 'braids'],
    glasses: ['roundFrames', 'ovalFrames'],
    beard: ['circle', 'stubble', 'tapered'],
    makeup: ['contourJaw', 'blushApples'],
    earrings: 'hoops',
    neckline: 'scoop',
  },
  oblong: {
    shortHair: ['crop', 'fringeBob', 'sidePart', 'coils', 'buzz'],
    longHair: ['fringe', 'waves', 'longCurls', 'braids'],
    glasses: ['deep', 'aviator'],
    beard: ['moustache', 'boxed', 'full'],
    makeup: ['contourEnds', 'blushLevel'],
    earrings: 'buttons',
    neckline: 'highNeck',
  },
  heart: {
    shortHair: ['bob', 'pixie', 'crop', 'coils'],
    longHair: ['curtain', 'waves', 'longCurls', 'braids'],
    glasses: ['ovalFrames', 'aviator'],
    beard: ['full', 'stubble'],
    makeup: ['contourTemples', 'blushApples'],
    earrings: 'teardrops',
    neckline: 'scoop',
  },
  diamond: {
    shortHair: ['crop', 'bob', 'coils'],
    longHair: ['fringe', 'layers', 'topKnot', 'braids'],
    glasses: ['browline', 'catEye'],
    beard: ['boxed', 'full'],
    makeup: ['lightCentre', 'blushApples'],
    earrings: 'teardrops',
    neckline: 'highNeck',
  },
  triangle: {
    shortHair: ['sidePart', 'pixie', 'coils'],
    longHair: ['curtain', 'layers', 'topKnot', 'braids'],
    glasses: ['catEye', 'browline'],
    beard: ['stubble', 'moustache', 'tapered'],
    makeup: ['contourJaw', 'blushLifted'],
    earrings: 'buttons',
    neckline: 'vNeck',
  },
};
