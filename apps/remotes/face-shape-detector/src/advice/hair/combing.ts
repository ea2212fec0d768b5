import { between, gap, mirror, points, smooth, type Curve } from '../../sketch/curves';
import type { Cut } from './cut';

/** Lines on the bare head, from root to tip. The hair runs along and between them. */
export type Sheet = Curve[];

export interface Combing {
  /** What shows behind the neck. */
  behind: Sheet[];
  over: Sheet[];
  /** It ends at its own tips, whatever the length of the rest. */
  fringe: Sheet[];
}

const sheet = (...lines: string[]): Sheet => lines.map(points);
const pair = (right: Sheet): Sheet[] => [right, right.map(mirror)];

/** The level at which a fringe ends. The brows lie at 42. */
function fringeLevel({ fringe }: Cut): number {
  return fringe === 'full' ? 41.5 : 35.5;
}

export function partingAt({ parting }: Cut): number {
  return parting === 'side' ? 58.5 : 50;
}

function frontFringe(cut: Cut): Sheet[] {
  const y = fringeLevel(cut);
  if (cut.fringe === 'swept') {
    return [sheet('58 21 46 21 36 28 32 43', '59 25 51 29 42 35 34.5 45', '59.5 28 56 33 50 38 42 41.5')];
  }
  if (cut.fringe === 'curtain') {
    return pair(sheet('50.3 22 57 23 65 31 69 47', '50.3 26 55 29 60 38 68 48', '50.3 29 52.4 33 55.6 40 62 45'));
  }
  const half = sheet(`51 20.5 60 24 65 31 66 ${y + 1}`, `50.5 20.5 56 25 59 31 59.5 ${y}`);
  return cut.fringe ? [[...half, points(`50 20.5 50 25 50 31 50 ${y}`), ...half.map(mirror).reverse()]] : [];
}

export function frontCombing(cut: Cut): Combing {
  const fringe = frontFringe(cut);
  const behind = pair(sheet('60 40 67 50 68 70 68 95 67 125', '52 40 54 50 55 70 55 95 55 125'));
  if (cut.worn === 'up') {
    const over = sheet(
      '35 38 33.4 34 33 30 35 26',
      '38 31.6 37 27 39 23.4 44 21',
      '48 31 46.4 26 48 22 54 20.4',
      '57 31 56.6 27 58 24 62 23.6',
      '63 33 64 31 65 29.6 66 29',
    );
    return { behind: [], over: [over], fringe };
  }
  if (cut.worn === 'back') {
    const half = sheet(
      '66 44 67.6 40 67.8 36 66.6 31',
      '63 33 63.6 30 63 27 60.6 23.4',
      '56.6 30.4 57 26.6 56.2 23.4 54 20.6',
    );
    return {
      behind: cut.tie ? [] : behind,
      over: [[...half, points('50 30.6 50 26 50 23 50 20'), ...half.map(mirror).reverse()]],
      fringe,
    };
  }
  if (cut.worn === 'forward' && !cut.parting) return { behind: [], over: [], fringe };
  const x = partingAt(cut);
  const side = (root: number): Sheet =>
    sheet(
      `${root + 0.2} ${20.3 + Math.abs(root - 50) / 6} ${(root + 66) / 2 + 1} ${22.4 + (root - 50) * 0.3} 66.4 30 68.6 44 69.6 62 71.4 90 71 125`,
      `${root + 0.3} 30.6 ${(root + 62) / 2} 31.6 62.6 36 65.6 46 65.4 62 61.6 88 60 125`,
    );
  return { behind, over: [side(x), side(100 - x).map(mirror)], fringe };
}

function sideFringe(cut: Cut): Sheet[] {
  const y = fringeLevel(cut);
  if (cut.fringe === 'swept' || cut.fringe === 'curtain') {
    return [sheet('40 23 32 29 29.6 36 33 42', '42 23 37 30 37 39 42 47', '46 22 44 30 44 39 48 48')];
  }
  return cut.fringe
    ? [sheet(`52 20 40 22.6 32 30 29 ${y}`, `53 22 44 26 38 32 35.6 ${y}`, `54 24 49 28 45 33 43 ${y + 1.5}`)]
    : [];
}

const SIDE_SHEETS = {
  forward: sheet(
    '66 24 54 20.2 42 22 33 29.6',
    '66 25 56 26 47 30 41 35',
    '66 26 60 31 54 37 48 46',
    '67 26 67 34 65 44 62 60',
    '67 25 74 34 74.4 48 67.4 63',
  ),
  up: sheet(
    '33 29.4 33.6 26 40 22.6 49 20.2',
    '38 31 41 26 50 22 63 22',
    '42 35 49 30 60 27 71 29',
    '45 43 53 38 65 37 75 42',
    '60 50 64 51 68 53 69.6 58',
  ),
  back: sheet(
    '33 29.2 41 22.2 57 20.4 72 29 75 46 70 64 73 90 77 125',
    '41 32 49 28.6 59 29 67 36 69 49 66 65 68 90 71 125',
    '46 45.6 51 41.4 57 41.4 61 46 62 53 61.4 66 61 90 61 125',
  ),
  down: sheet(
    '34 28.4 36 31 41 36 45 45 47 62 49 90 49 125',
    '42 22 45 26 50 34 53 45 55 62 57 90 58 125',
    '54 20 60 24 64 33 66 45 65 62 66 90 68 125',
    '56 20.2 66 23.6 73.4 32 75.4 45 73.4 62 74 90 78 125',
  ),
};

const GATHERED = {
  high: sheet(
    '33 29.2 41 22.2 52 20 64 22.4',
    '42 34 48 29 56 26 65 24',
    '48 47 53 39 60 31 66 25',
    '61 63 65 50 68 37 67 26',
    '66 65 74.4 48 74 34 68 25',
  ),
  low: sheet(
    '33 29.2 48 20.2 70 27 74 50',
    '41 33 52 29 66 36 73 52',
    '45 44 54 40 64 46 72 54',
    '61 64 65 61 68 58 71 55',
  ),
};

export function isTiedHigh({ tie }: Cut): boolean {
  return tie === 'highBun' || tie === 'ponytail';
}

export function sideCombing(cut: Cut): Combing {
  // Short sides with a parting are combed back over the ear.
  const isCombedBack = cut.worn === 'down' && cut.lengths[1] <= 3;
  const loose = SIDE_SHEETS[isCombedBack ? 'back' : cut.worn === 'out' ? 'forward' : cut.worn];
  return { behind: [], over: [cut.tie ? GATHERED[isTiedHigh(cut) ? 'high' : 'low'] : loose], fringe: sideFringe(cut) };
}

/** Lines spread evenly across a sheet. */
export function spread(sheet: Sheet, spacing: number): Curve[] {
  return sheet.slice(1).flatMap((next, index) => {
    const widest = Math.max(...next.map((point, each) => gap(point, sheet[index][each])));
    const count = Math.ceil(widest / spacing);
    return Array.from({ length: count + Number(index === sheet.length - 2) }, (_, step) =>
      smooth(
        sheet[index].map((point, each) => between(point, next[each], step / count)),
        6,
      ),
    );
  });
}

export function cutAt(line: Curve, hem: number): Curve {
  const end = line.findIndex(([, y]) => y > hem);
  if (end <= 0) return end ? line : [];
  return [
    ...line.slice(0, end),
    between(line[end - 1], line[end], (hem - line[end - 1][1]) / (line[end][1] - line[end - 1][1])),
  ];
}
