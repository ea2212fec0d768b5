import { drawEarrings, drawMakeup, drawNeckline } from '@faceaura/measure';
import type { Advice, AdviceGroup, Options, Stroke } from '@faceaura/tool-sdk';
import { ranked } from '../classifier/classify';
import type { Sitter } from '../sketch/sitter';
import type { Shape } from '../shapes';
import type { Answers } from './answers';
import { adviseBeard } from './beard/advise-beard';
import { blushLook } from './blush';
import { drawCovering, type Covering } from './draw-covering';
import { adviseGlasses, type Fitting } from './glasses';
import { adviseHair } from './hair/advise-hair';
import type { Face } from './needs';
import { pick } from './picks';
import { drawOnce } from '../sketch/draw-once';

const COVERINGS: Covering[] = ['scarf', 'turban'];

/** Blush and contour stand below what the eye and lip tools say, and a covering that is worn above any cut. */
const RANKS = { sculpting: 0.3, blush: 0.4, covering: 1, slimTemples: 0.2 };

interface Circumstances extends Fitting {
  sitter?: Sitter;
  undertone?: Options[string];
  /** A beard makes the outline, so shaping it comes before the hair. */
  isBeard?: boolean;
}

function advise<Style extends string>(
  [shape, style]: [Shape, Style],
  draw: (shape: Shape, style: Style) => Stroke[],
  rank?: number,
): Advice {
  return {
    title: `style.${style}`,
    reason: `why.${shape}.${style}`,
    illustration: draw(shape, style),
    ...(rank && { rank }),
  };
}

/** Only the visitor's answers narrow the advice. */
export function recommend(
  face: Face,
  answers: Answers,
  { sitter, isBeard, undertone, ...fitting }: Circumstances = {},
): AdviceGroup[] {
  const { texture, length, upkeep, temples, beard, covering, makeup } = answers;
  const { scores } = face;
  const isCovered = covering !== undefined && covering !== 'none';
  const { shortHair, longHair } = adviseHair(face, answers, sitter);
  const slimTemples = { title: 'style.slimTemples', reason: 'why.slimTemples', rank: RANKS.slimTemples };
  const makeupKinds = ({ none: [], light: ['blush'], full: ['sculpting', 'blush'] } as const)[makeup ?? 'full'];
  const hair = Number(Boolean(texture ?? length ?? upkeep ?? temples));

  // What the visitor asked for comes first.
  const groups: [interest: number, AdviceGroup][] = [
    [hair, { id: 'shortHair', topic: 'hair', items: shortHair }],
    [hair, { id: 'longHair', topic: 'hair', items: longHair }],
    [
      fitting.chosen ? 3 : 0,
      {
        id: 'glasses',
        topic: 'glasses',
        items: [...adviseGlasses(face, fitting), ...(isCovered ? [slimTemples] : [])],
      },
    ],
    [
      Number(Boolean(beard)) + Number(Boolean(isBeard)),
      { id: 'beard', topic: 'beard', items: adviseBeard(face, answers, sitter) },
    ],
    [
      makeup ? 1 : 0,
      {
        id: 'makeup',
        topic: 'lips',
        items: makeupKinds.map((kind) => {
          const picked = pick(scores, kind);
          return { ...advise(picked, drawMakeup, RANKS[kind]), look: blushLook(picked[1], undertone) };
        }),
      },
    ],
    [
      0,
      {
        id: 'accessories',
        // A scarf hides the ears and the neckline.
        items:
          covering === 'scarf'
            ? []
            : [advise(pick(scores, 'earrings'), drawEarrings), advise(pick(scores, 'neckline'), drawNeckline)],
      },
    ],
    [
      isCovered ? 2 : 0,
      {
        id: 'covering',
        ...(isCovered && { topic: 'hair' }),
        items: COVERINGS.filter((id) => !covering || id === covering).map((id) =>
          advise([ranked(scores)[0], id], () => drawOnce([id], () => drawCovering(id)), RANKS.covering),
        ),
      },
    ],
  ];
  return groups
    .sort(([a], [b]) => b - a)
    .map(([, group]) => group)
    .filter(({ items }) => items.length > 0);
}
