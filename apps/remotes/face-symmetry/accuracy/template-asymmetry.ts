import { between, distance, mean, sum, type PhotoPoint } from '@faceaura/measure';

/** The London templates' mirror pairs: eyes, brows, nose, mouth and jaw. */
// prettier-ignore
const PAIRS = [
  [0, 1], [18, 27], [22, 23], [20, 25], [29, 32],
  [71, 82], [72, 81], [73, 80], [74, 79], [75, 78], [76, 77],
  [61, 66], [62, 67], [63, 68], [64, 69],
  [87, 93], [88, 92], [89, 91], [104, 108], [105, 107], [90, 90], [106, 106],
  [185, 187], [111, 114], [125, 133], [126, 132], [127, 131], [128, 130], [129, 129],
];
const CHEEKBONES = [185, 187];
const NOSE = 55;

/** How far each pair misses when folded, across and down, and how far the nose lies from between the cheeks. */
function foldTemplate(template: readonly PhotoPoint[]): { misses: number[]; turn: number } {
  const [right, left] = CHEEKBONES.map((index) => template[index]);
  const width = distance(right, left);
  // The fold is square to the pairs' summed direction.
  const [dx, dy] = (['x', 'y'] as const).map((axis) =>
    sum(PAIRS.map(([a, b]) => template[b][axis] - template[a][axis])),
  );
  const scale = Math.hypot(dx, dy) * width;
  const across = ({ x, y }: PhotoPoint): number => (x * dx + y * dy) / scale;
  const down = ({ x, y }: PhotoPoint): number => (y * dx - x * dy) / scale;
  const middle = mean(PAIRS.flat().map((index) => across(template[index])));
  return {
    misses: PAIRS.flatMap(([a, b]) => [
      across(template[a]) + across(template[b]) - 2 * middle,
      down(template[a]) - down(template[b]),
    ]),
    turn: across(template[NOSE]) - across(between(right, left)),
  };
}

/** Each template's asymmetry, less what the turn of its head explains. It uses no code or figure of the tool. */
export function templateAsymmetry(templates: readonly (readonly PhotoPoint[])[]): number[] {
  const folded = templates.map(foldTemplate);
  const spread = sum(folded.map(({ turn }) => turn ** 2));
  const slopes = folded[0].misses.map((_, at) => sum(folded.map(({ misses, turn }) => misses[at] * turn)) / spread);
  return folded.map(({ misses, turn }) => Math.hypot(...misses.map((miss, at) => miss - slopes[at] * turn)));
}
