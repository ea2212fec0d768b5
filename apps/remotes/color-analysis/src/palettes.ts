import type { ColourId } from './colours';

export const DEPTHS = ['light', 'medium', 'deep'] as const;
export const UNDERTONES = ['warm', 'neutral', 'cool'] as const;
export type Depth = (typeof DEPTHS)[number];
export type Undertone = (typeof UNDERTONES)[number];
export type Contrast = 'low' | 'medium' | 'high';

type Four = [ColourId, ColourId, ColourId, ColourId];

export interface Palette {
  /** What stylists would call it. */
  season: string;
  colours: [reds: Four, lights: Four, greens: Four, blues: Four];
  /** From the lightest to the darkest. */
  neutrals: ColourId[];
  metals: ColourId[];
}

export const PALETTES: Record<Depth, Record<Undertone, Palette>> = {
  light: {
    warm: {
      season: 'warm-spring',
      colours: [
        ['salmon', 'coral', 'watermelon', 'poppy'],
        ['butter', 'daffodil', 'peach', 'apricot'],
        ['pistachio', 'apple', 'leaf', 'jade'],
        ['aqua', 'turquoise', 'cornflower', 'lagoon'],
      ],
      neutrals: ['ivory', 'cream', 'sand', 'stone', 'camel', 'caramel', 'marine', 'chocolate'],
      metals: ['gold', 'champagne', 'roseGold'],
    },
    neutral: {
      season: 'soft-summer',
      colours: [
        ['blush', 'dustyRose', 'watermelon', 'rosewood'],
        ['straw', 'heather', 'mauve', 'plum'],
        ['seafoam', 'sage', 'eucalyptus', 'teal'],
        ['powder', 'periwinkle', 'denim', 'slate'],
      ],
      neutrals: ['chalk', 'oat', 'stone', 'dove', 'taupe', 'cocoa', 'marine', 'charcoal'],
      metals: ['roseGold', 'champagne', 'silver'],
    },
    cool: {
      season: 'cool-summer',
      colours: [
        ['petal', 'rose', 'raspberry', 'cranberry'],
        ['lemon', 'lavender', 'orchid', 'amethyst'],
        ['mint', 'aqua', 'sea', 'pine'],
        ['powder', 'sky', 'cornflower', 'sapphire'],
      ],
      neutrals: ['chalk', 'pearl', 'dove', 'steel', 'slate', 'marine', 'charcoal', 'navy'],
      metals: ['silver', 'platinum', 'roseGold'],
    },
  },
  medium: {
    warm: {
      season: 'warm-autumn',
      colours: [
        ['coral', 'terracotta', 'tomato', 'brick'],
        ['honey', 'mustard', 'pumpkin', 'rust'],
        ['pistachio', 'moss', 'olive', 'forest'],
        ['turquoise', 'lagoon', 'teal', 'petrol'],
      ],
      neutrals: ['ivory', 'cream', 'sand', 'camel', 'khaki', 'caramel', 'marine', 'chocolate'],
      metals: ['gold', 'copper', 'bronze'],
    },
    neutral: {
      season: 'soft-autumn',
      colours: [
        ['salmon', 'dustyRose', 'rosewood', 'burgundy'],
        ['straw', 'honey', 'clay', 'cinnamon'],
        ['sage', 'eucalyptus', 'jade', 'olive'],
        ['denim', 'teal', 'peacock', 'plum'],
      ],
      neutrals: ['chalk', 'oat', 'stone', 'khaki', 'taupe', 'cocoa', 'charcoal', 'navy'],
      metals: ['champagne', 'roseGold', 'silver'],
    },
    cool: {
      season: 'cool-winter',
      colours: [
        ['rose', 'raspberry', 'cherry', 'cranberry'],
        ['icePink', 'orchid', 'magenta', 'amethyst'],
        ['mint', 'sea', 'emerald', 'pine'],
        ['iceBlue', 'cornflower', 'cobalt', 'sapphire'],
      ],
      neutrals: ['white', 'pearl', 'dove', 'steel', 'marine', 'charcoal', 'navy', 'black'],
      metals: ['silver', 'platinum', 'gunmetal'],
    },
  },
  deep: {
    warm: {
      season: 'deep-autumn',
      colours: [
        ['coral', 'tomato', 'rust', 'maroon'],
        ['turmeric', 'saffron', 'tangerine', 'pumpkin'],
        ['lime', 'leaf', 'olive', 'forest'],
        ['turquoise', 'lagoon', 'peacock', 'aubergine'],
      ],
      neutrals: ['ivory', 'cream', 'sand', 'camel', 'khaki', 'caramel', 'chocolate', 'espresso'],
      metals: ['gold', 'copper', 'bronze'],
    },
    neutral: {
      season: 'deep-winter',
      colours: [
        ['watermelon', 'red', 'ruby', 'burgundy'],
        ['daffodil', 'blush', 'raspberry', 'plum'],
        ['jade', 'emerald', 'teal', 'pine'],
        ['turquoise', 'peacock', 'sapphire', 'violet'],
      ],
      neutrals: ['chalk', 'oat', 'stone', 'taupe', 'charcoal', 'navy', 'espresso', 'black'],
      metals: ['gold', 'roseGold', 'silver'],
    },
    cool: {
      season: 'bright-winter',
      colours: [
        ['hotPink', 'fuchsia', 'magenta', 'cherry'],
        ['lemon', 'icePink', 'iceBlue', 'lavender'],
        ['mint', 'sea', 'emerald', 'pine'],
        ['sky', 'electric', 'cobalt', 'purple'],
      ],
      neutrals: ['white', 'pearl', 'dove', 'steel', 'marine', 'charcoal', 'navy', 'black'],
      metals: ['silver', 'platinum', 'gunmetal'],
    },
  },
};

/** The cloths that are compared. The two of a pair are alike in lightness, so that only their warmth decides. */
// prettier-ignore
export const DRAPES: Record<Depth, [warm: ColourId, cool: ColourId][]> = {
  light: [['salmon', 'rose'], ['apple', 'sky'], ['cream', 'pearl'], ['poppy', 'raspberry'], ['apricot', 'lavender'], ['gold', 'silver']],
  medium: [['terracotta', 'raspberry'], ['olive', 'emerald'], ['cream', 'white'], ['brick', 'magenta'], ['mustard', 'cornflower'], ['gold', 'silver']],
  deep: [['tangerine', 'hotPink'], ['olive', 'emerald'], ['cream', 'white'], ['rust', 'magenta'], ['turmeric', 'sky'], ['gold', 'silver']],
};

/** Chance alone gives a lead of two in six more often than not, so it takes three. */
const CLEAR_LEAD = 3;

/** A pick of `neutral` is a pair in which the visitor saw no difference. */
export function undertoneOf(picks: readonly Undertone[]): Undertone {
  const lead = picks.filter((pick) => pick === 'warm').length - picks.filter((pick) => pick === 'cool').length;
  return lead >= CLEAR_LEAD ? 'warm' : lead <= -CLEAR_LEAD ? 'cool' : 'neutral';
}
