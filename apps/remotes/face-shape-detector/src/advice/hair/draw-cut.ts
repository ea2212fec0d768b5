import { clamp } from '@faceaura/measure';
import type { Texture } from '../answers';
import {
  along,
  arc,
  between,
  chance,
  curve,
  gap,
  points,
  ribbon,
  scatter,
  smooth,
  type Curve,
  type Point,
} from '../../sketch/curves';
import { drawOnce, type Drawings } from '../../sketch/draw-once';
import { both, FRONT, SIDE, type Head } from '../../sketch/head';
import { inked, strokesOf, type Layer } from '../../sketch/layers';
import { CLIPPED, clipped, shaded, type Clipped } from './clipped';
import { cutAt, frontCombing, isTiedHigh, partingAt, sideCombing, spread, type Sheet } from './combing';
import type { Cut } from './cut';
import { curls, locks, ropes, wound } from './textures';
import { fadeLevel, lifted, volumeOf, type Volume } from './volume';

const MID_EAR = 52;
/** Ends that differ by more than this, on the grid, are drawn as steps. */
const LONG_LAYERS = 9;
const KNOTS = {
  front: {
    knots: '50 18 37 22 63 22 29.6 35 70.4 35 43 26 57 26',
    partings: ['50 23 50 30.4', '34.4 28.4 38.4 31.4', '65.6 28.4 61.6 31.4'],
  },
  side: {
    knots: '39 20 54 16.6 69 22 78 37 75 55 51 31 64 38',
    partings: [
      '40 31.4 47 23.4 46.6 21',
      '47 23.4 59 25.6 61.6 22',
      '59 25.6 60 30 55 44',
      '60 30 70.6 31 72.4 29.8',
      '70.6 31 71.4 45.6 60 53',
    ],
  },
};

/** One cut on one view of the head. */
interface View {
  head: Head;
  cut: Cut;
  texture: Texture;
  volume: Volume;
  scalp: Curve;
  /** The outer and inner edges of the hair that is not clipped. */
  crown: Curve;
  hairline: Curve;
}

function knotted({ head, scalp }: View): Layer[] {
  const { knots, partings } = KNOTS[head === FRONT ? 'front' : 'side'];
  return [
    ['solid', [scalp]],
    ['shade', partings.map(points), { width: 0.7 }],
    ...points(knots).flatMap((knot) => wound(knot, 4.6)),
  ];
}

/** Curls, coils and short twists, which hold themselves up. */
function standing({ head, cut, texture, volume, crown, hairline }: View): Layer[] {
  const cap = [...crown, ...hairline];
  if (cut.weave) {
    const twists = scatter(cap, 3.6).map((root, index) => {
      const [x, y] = between([head.centre[0], 30], root, 1 + 5 / (gap([head.centre[0], 30], root) + 2));
      return smooth([root, [x, y - 0.5], [x + (x - root[0]) * 0.5 + chance(index) - 0.5, y + 3 + (y - root[1]) * 0.6]]);
    });
    return [['solid', [cap]], ...ropes(twists, cut.weave, 2.4)];
  }
  // The mass rounds off towards the hairline at both ends.
  const skull = along(
    head.skull.map(([x, y]) => [x, Math.min(y, fadeLevel(head, volume, x))]),
    1.5,
  );
  const edge = skull.map((point, index) => {
    const fromEnd = Math.min(1, (Math.min(index, skull.length - 1 - index) * 1.5) / (2 + volume.sides));
    return between(point, lifted(head, volume, point), Math.sqrt(1 - (1 - fromEnd) ** 2));
  });
  const brow = hairline.filter(([x]) => (head === FRONT ? Math.abs(x - 50) < 14 : x < 43));
  const ends = brow.map(([x, y]): Point => [x - Number(head === SIDE), Math.max(y, 35.5)]);
  const fringe = [...brow.map(([x, y]): Point => [x, y - 3]), ...ends.toReversed()];
  const isCoily = texture === 'coily';
  return [
    ...curls([...edge, ...hairline], edge.slice(2, -2), isCoily),
    ...(cut.fringe ? curls(fringe, ends, isCoily) : []),
  ];
}

function tied({ head, cut: { tie }, texture }: View): Layer[] {
  const isFront = head === FRONT;
  if (!tie) return [];
  if (tie === 'plait')
    return ropes([curve(isFront ? '61 62 65 76 66 92 64 110' : '72 52 75 66 76 86 79 110')], 'braids', 7);
  if (tie === 'lowBun') return wound(isFront ? [61, 67] : [76, 57], 8);
  if (tie === 'ponytail') {
    const tail = isFront
      ? ['50 20 58 13 71 24 76 48 74 80', '50 22 56 19 64 28 66 48 67 74']
      : ['64 24 75 15 87 28 88 52 85 82', '66 27 73 23 78 32 78 52 79 74'];
    return locks(spread(tail.map(points), 1.8), texture, false);
  }
  if (texture !== 'coily' && texture !== 'curly') return wound(isFront ? [50, 14.5] : [68, 18], 8);
  const puff = arc(isFront ? [50, 15.5] : [68, 17], 13.5, 0, undefined, 24);
  return curls(puff, puff, texture === 'coily');
}

/** Hair that lies along the sheets, down to the level that `hem` gives. */
function combed(
  { head, cut, texture, volume }: View,
  sheets: Sheet[],
  hem: (x: number) => number,
  ragged: number,
  closeness = 1,
): Layer[] {
  const isFromHairline = cut.worn === 'up' || cut.worn === 'back';
  const loose = texture === 'curly' ? 3 : head === FRONT && cut.worn === 'down' ? 1.9 : 2.3;
  const spacing = cut.weave === 'cornrows' ? 4.6 : cut.weave ? 3.7 : loose;
  return sheets.flatMap((sheet) => {
    const lines = spread(sheet, spacing / closeness)
      .map((line, index, { length }) => {
        const [root, middle, tip] = [line[0], line[line.length >> 1], line[line.length - 1]];
        const end = Math.min(hem(middle[0]), tip[1] > root[1] + 6 ? tip[1] : Infinity);
        // Long layers are shortest beside the face, and lengthen away from it.
        const towardsFace = head === FRONT ? index / length : 1 - index / length;
        const layered = ragged > LONG_LAYERS ? 1.3 * towardsFace ** 2 + 0.45 * chance(index + 3) : chance(index + 3);
        return cutAt(line, end - ragged * layered);
      })
      .filter((line) => line.length > 3)
      .map((line) =>
        line.map((point, index) =>
          between(point, lifted(head, volume, point), isFromHairline ? Math.min(1, index / 7) : 1),
        ),
      );
    if (lines.length === 0) return [];
    const hair = cut.weave
      ? ropes(lines, cut.weave)
      : locks(lines, cut.tie ? 'straight' : texture, ragged === 0 && !cut.tie, Math.min(1, cut.lengths[0] / 18));
    if (cut.worn !== 'down' || volume.sideHem < MID_EAR) return hair;
    // Hanging hair is dense, and only its ends let the light through.
    const level = Math.min(...lines.map((line) => line[line.length - 1][1])) - (cut.weave ? 14 : 7);
    const [outer, inner] = [lines[0], lines[lines.length - 1]].map((line) => cutAt(line, level));
    return [['solid', [[...outer, ...inner.toReversed()]]], ...hair];
  });
}

/** The scalp that shows at a parting. */
function parted({ head, cut, volume }: View): Layer[] {
  if (head !== FRONT || !cut.parting) return [];
  const x = partingAt(cut);
  const line = smooth([[x, 31.6], [x, 27], lifted(head, volume, [x - (x - 50) / 6, 23.4])]);
  return [['shade', [ribbon(line, (share) => 0.7 * (1 - share))]]];
}

/** Temples that a cut with no fringe leaves bare. */
function receded({ head, cut, hairline }: View): Layer[] {
  if (cut.fringe) return [];
  const temples = hairline.filter(([x, y]) => y < 39 && (head === FRONT || x < 47));
  return [['paper', [head === FRONT ? temples : [...temples, ...points('33.6 29.4 31.6 34 31 39')]]]];
}

/** A cut without its head. */
export interface Hair {
  behind: Layer[];
  /** Over the shoulders, and behind the face. */
  onBody: Layer[];
  clipped?: Clipped;
  over: Layer[];
  coversEars: boolean;
  isWoven: boolean;
}

function grow(head: Head, cut: Cut, texture: Texture, isReceding: boolean): Hair {
  const volume = volumeOf(cut, texture);
  const { sideHem, backHem } = volume;
  const edge = head.hairline(isReceding, Boolean(cut.guards) || cut.finish === 'scissors');
  const aboveFade = (line: Curve): Curve => line.map(([x, y]) => [x, Math.min(y, fadeLevel(head, volume, x))]);
  const crown = aboveFade(head.skull).map((point) => lifted(head, volume, point));
  const view: View = { head, cut, texture, volume, crown, scalp: [...head.skull, ...edge], hairline: aboveFade(edge) };
  if (cut.worn === 'out') {
    const hair = cut.lengths[0] <= CLIPPED ? [] : cut.weave === 'knots' ? knotted(view) : standing(view);
    return {
      behind: [],
      onBody: [],
      clipped: clipped(view),
      over: hair,
      coversEars: false,
      isWoven: Boolean(cut.weave),
    };
  }

  const isFront = head === FRONT;
  const { behind, over, fringe } = (isFront ? frontCombing : sideCombing)(cut);
  const isBlunt = Boolean(cut.tie) || cut.finish === 'blunt' || cut.finish === 'graduated';
  const ragged = isBlunt ? 0 : clamp((sideHem - 40) * (cut.finish === 'layers' ? 0.24 : 0.12), 2, 16);
  const hem = (x: number): number => sideHem + (isFront ? 0 : (backHem - sideHem) * clamp((x - 50) / 18, 0, 1));
  const backing = Math.min(backHem - ragged - 2, 95);
  const coversEars = cut.worn === 'down' && sideHem > MID_EAR;
  const [tieBehind, tieOver] = isFront && cut.tie !== 'plait' ? [tied(view), []] : [[], tied(view)];
  const nape = points(`58 50 67 50 67 ${backing} 58 ${backing}`);
  const cap: Layer[] = cut.weave === 'cornrows' ? [] : [['solid', [[...crown, ...view.hairline]]]];
  return {
    behind: [
      ...tieBehind,
      ...(isFront && coversEars && backing > 62 ? [['solid', both(nape)] satisfies Layer] : []),
      ...(backHem > 66 ? combed(view, behind, () => backHem, ragged / 2) : []),
    ],
    clipped: clipped(view),
    over: [
      ...cap,
      ...combed(view, over, hem, ragged),
      ...combed(view, fringe, () => Infinity, isBlunt ? 0 : 1.8, cut.fringe === 'short' ? 1.9 : 1),
      ...(isReceding ? receded(view) : parted(view)),
    ],
    onBody: tieOver,
    coversEars,
    isWoven: Boolean(cut.weave) || cut.tie === 'plait',
  };
}

export function hairOn(head: Head, cut: Cut, texture: Texture, isReceding: boolean): Hair {
  return drawOnce([head === FRONT, JSON.stringify(cut), texture, isReceding], () =>
    grow(head, cut, texture, isReceding),
  );
}

function drawView(head: Head, { behind, onBody, clipped: short, over, coversEars }: Hair): Layer[] {
  const scalp = short ? [inked([head.skull], 0.35), ...shaded(short)] : [];
  return [...behind, ...head.body, ...onBody, ...head.face, ...scalp, ...over, ...(coversEars ? [] : head.ears)];
}

export function drawCut(cut: Cut, texture: Texture, isReceding = false): Drawings {
  const { top, backHem } = volumeOf(cut, texture);
  // As close as the hair allows.
  const highest = isTiedHigh(cut) ? 0 : Math.min(11, 15 - top);
  const lowest = cut.tie === 'plait' ? 114 : clamp(backHem + 6, 92, 118);
  const [illustration, sideIllustration] = [FRONT, SIDE].map((head) =>
    strokesOf(drawView(head, hairOn(head, cut, texture, isReceding)), 100 / (lowest - highest), highest),
  );
  return { illustration, sideIllustration };
}
