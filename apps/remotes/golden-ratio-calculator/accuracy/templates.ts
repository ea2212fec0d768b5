import { between, distance, type PhotoPoint } from '@faceaura/measure';
import { proportionsFrom, type Proportion } from '../src/proportions';

/** The London templates' points for each width, and the two whose middle marks each level. */
const POINTS = {
  Cheekbone: [185, 187],
  EyeOuter: [18, 27],
  EyeInner: [22, 23],
  MouthCorner: [87, 93],
  hairline: [139, 139],
  brows: [75, 78],
  eyes: [18, 27],
  nose: [55, 55],
  lips: [96, 101],
  chin: [129, 129],
};

/** The same proportions, taken on the London Set's own points. */
export function templateProportions(template: readonly PhotoPoint[]): Record<Proportion, number> {
  const ends = (name: keyof typeof POINTS): [PhotoPoint, PhotoPoint] => [
    template[POINTS[name][0]],
    template[POINTS[name][1]],
  ];
  return proportionsFrom((length) =>
    typeof length === 'string'
      ? distance(...ends(length))
      : distance(between(...ends(length[0])), between(...ends(length[1]))),
  );
}
