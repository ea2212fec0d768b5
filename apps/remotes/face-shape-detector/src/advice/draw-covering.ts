import type { Stroke } from '@faceaura/tool-sdk';
import { spread } from './hair/combing';
import { brush, chance, curve, mirror, points, whole, type Curve } from '../sketch/curves';
import { FRONT } from '../sketch/head';
import { strokesOf, type Layer } from '../sketch/layers';

/** The light on the folds between two lines. */
function folds(spacing: number, ...lines: string[]): Curve[] {
  return spread(lines.map(points), spacing).map((line, index) => brush(line, 0.4 + 0.6 * chance(index)));
}

function scarf(): Layer[] {
  const outside = curve('50 15.6 63 18.6 71.4 31 73 48 71.6 63 69.6 75 76 85 77 97 66 108 50 112');
  const opening = curve('50 75.4 56.4 73.2 62.4 67 65.6 57 66 45 62.6 35.6 56 31.6 50 30.8');
  const half = [...outside, ...opening];
  return [
    ...FRONT.body,
    ...FRONT.face,
    ['solid', [half, mirror(half), points('49 16 51 16 51 30.6 49 30.6'), points('49 75.6 51 75.6 51 111.6 49 111.6')]],
    [
      'tint',
      [
        ...folds(3.6, '32 50 35 33 50 27.6 65 33 68 50', '29.4 42 35 24 50 18.6 65 24 70.6 42'),
        ...folds(
          5.4,
          '69 50 66 68 55 78 42 77 33 66',
          '70 66 68 80 56 90 40 89 29 82',
          '74 86 70 100 56 108 38 105 26 93',
        ),
      ],
    ],
  ];
}

function turban(): Layer[] {
  const right = folds(3.4, '52 29.6 58 32.6 65 38 69.6 46', '44 22 56 22.6 67 29 72.6 39', '40 12.6 54 11 66 16 72 27');
  const left = folds(
    3.4,
    '52 29.6 58 32.6 65 38 69.6 46',
    '55 24.6 61 26 68 30 72.6 39',
    '64 16 67 18.6 70 22 72.4 28',
  );
  const cloth = whole([
    ...curve('50 8.4 63 10.6 72.6 21 75 36 71.4 48.6'),
    ...curve('67.4 49 64.6 40.6 58 35 50 30.6'),
  ]);
  return [...FRONT.body, ...FRONT.face, ...FRONT.ears, ['solid', [cloth]], ['tint', [...right, ...left.map(mirror)]]];
}

const COVERINGS = { scarf, turban };

export type Covering = keyof typeof COVERINGS;

export function drawCovering(id: Covering): Stroke[] {
  return strokesOf(COVERINGS[id](), 1.08, 5);
}
