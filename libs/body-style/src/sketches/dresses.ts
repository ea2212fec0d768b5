import { buttons, onFold, piece, pieces, repeat, seam, seams, sketch, type Sketch } from './pen';

const BODICE = 'L13 8Q10.5 14 11.5 21Q11 28 8.5 35';
const SLEEVE = 'M13 8Q17 10 18 17L22 40L17.5 41L9.5 17Z';
const CAP_SLEEVE = 'M13 8Q17 10 19.5 20L13.5 23L9 17Z';

function dress(sleeve: string, front: string): Sketch {
  return sketch(pieces(sleeve), onFold('M0 7.5Q4 7.5 6 5.5L7 26L0 26', 'shade'), onFold(front));
}

function belt(): Sketch {
  return onFold('M0 33.5L9 33.5L9 37L0 37', 'tint');
}

/** Folds that fan out from the waist to a hem `width` to each side. */
function gores(top: number, width: number, hem: number): Sketch {
  return seams(
    repeat(3, (index) => `M${1.5 + index * 2.7} ${top}L${(0.17 + index * 0.3) * width} ${hem - index * index * 0.7}`),
  );
}

function choli(): Sketch {
  return dress(CAP_SLEEVE, 'M0 16Q6 15 6 5.5L13 8Q10.5 14 11.5 21L10 28L0 28');
}

/** A blouse, the wrapped skirt and its front pleats, over which each drape lays its own pallu. */
function sari(): Sketch {
  return sketch(
    onFold('M0 27L9.5 27L8.5 33L10 38L0 38', 'shade'),
    choli(),
    onFold('M0 38L9.5 36Q15 48 14 62L16 94L0 95'),
    onFold('M0 91L15.7 90L16 94L0 95', 'tint'),
    piece('M-2 40L-8 95Q0 98 9 95L2 40Z'),
    seam('M-1 46L-4 96M0 46L0.5 96.5M1 46L5 96'),
  );
}

export const DRESSES = {
  'wrap-dress': () =>
    sketch(
      dress(SLEEVE, `M0 23Q5 15 6 5.5${BODICE}Q16 52 21 90Q10 94 0 93`),
      seam('M0 23Q-3 30-8 34M-7 37Q-5 72 10 92.5', 'line'),
      seam('M8 18Q4 29-2 33M3 42Q9 62 14 86M-10 52L-14 86'),
      belt(),
      piece('M-7 36Q-17 44-17 58L-13 56Q-12 44-7 36Q-8 46-6 52L-3 49Z', 'tint'),
    ),
  sheath: () =>
    sketch(
      dress('', `M0 15L6 15L6 5.5${BODICE}Q15 47 14.5 57L11 92L0 92`),
      seams('M6 15Q7.5 24 4.5 35Q8 52 6 92', 'accent'),
      belt(),
    ),
  'fit-and-flare': () =>
    sketch(
      dress(CAP_SLEEVE, `M0 14Q6 13 6 5.5${BODICE}Q22 56 30 85Q25 90 19 88Q13 93 6 90Q3 92 0 92`),
      seams('M7 40Q15 62 19 88M2.5 42L6 90M5 33L6 22'),
      belt(),
    ),
  'shift-dress': () =>
    sketch(
      dress(SLEEVE, 'M0 21L6 5.5L13 8Q11 14 12 21Q16 52 18 88Q9 91 0 91'),
      onFold('M0 21L5 9L6 90.7L0 91', 'tint'),
      seams('M10 52L15 51M21.5 37L17 38'),
    ),
  'empire-dress': () =>
    sketch(
      dress(CAP_SLEEVE, 'M0 20Q5 15 6 5.5L13 8Q10.5 14 11.5 21L10.5 27Q19 58 23 93Q11 97 0 96'),
      gores(29, 23, 91),
      onFold('M0 25L11 25L11 28.5L0 28.5', 'tint'),
    ),
  anarkali: () =>
    sketch(
      pieces('M3 84L3.5 97L7 97L8.5 84Z', 'shade'),
      dress(SLEEVE, 'M0 17Q6 14 6 5.5L13 8Q10.5 14 11.5 21L9.5 30Q22 52 33 83Q18 90 0 90'),
      onFold('M0 85Q17 85 31.3 78.5L33 83Q18 90 0 90', 'tint'),
      gores(32, 31, 85),
      onFold('M0 28L10 28L10 31L0 31', 'tint'),
      seams('M0 21Q8 18 8.5 6.5', 'accent'),
    ),
  lehenga: () =>
    sketch(
      onFold('M0 27L9.5 27L8.5 33L9 37L0 37', 'shade'),
      choli(),
      onFold('M0 36L9 35Q25 52 35 90Q18 97 0 97'),
      onFold('M0 89Q17 89 33 83L35 90Q18 97 0 97', 'tint'),
      gores(40, 33, 89),
      onFold('M0 36L9 35L11.5 38L0 39.5', 'tint'),
      piece('M9 6.5L13 8Q23 36 27 66L19 69Q15 36 9 6.5Z', 'tint'),
    ),
  'pleated-sari': () =>
    sketch(
      piece('M9 7L14 8Q21 36 24 74L15 76Z', 'tint'),
      sari(),
      piece('M6.5 5.5L12 7.5Q8 36-13.5 54L-10.5 38Q0 26 6.5 5.5Z', 'tint'),
      seam('M8.5 7Q3 29-11.5 43M10.3 7.5Q6 33-12.5 48'),
    ),
  'open-sari': () =>
    sketch(
      sari(),
      piece('M6 5.5L14 8Q24 30 31 76Q22 82 13 78L8 48Q-2 58-14 58L-10.5 33Q0 22 6 5.5Z', 'tint'),
      seam('M9 9Q4 34-12 46M11 12L8 48M13 14Q18 44 19 78M15 16Q23 44 25 77'),
    ),
  'front-pallu-sari': () =>
    sketch(
      sari(),
      piece('M-6 5.5L-12.5 7.5Q-16 36-14 68Q2 62 12 40Q-2 28-6 5.5Z', 'tint'),
      seam('M-8 8Q-6 32 7 48M-10 9Q-10 36 1 56M-11.5 10Q-13 40-7 62'),
      seam('M-14 63Q0 58 9.5 38', 'line'),
    ),
  kurta: () =>
    sketch(
      longCoat('L15 88L0 88'),
      onFold('M0 12L2 12L2 33L0 35', 'tint'),
      seams('M13 62L13 88'),
      bandCollar(),
      buttons(17, 30, 3),
    ),
  pathani: () =>
    sketch(
      pieces('M1 70L15 70Q16 86 9 97L4 97Z', 'shade'),
      longCoat('L15 70Q13 79 0 79', ''),
      pieces('M5 21L11.5 21L11.5 30L5 30Z', 'tint'),
      seams('M5 24L11.5 24M1.8 13L1.8 37L0 37'),
      pieces('M7 8L15 10.5L14.5 12.5L7 10Z', 'tint'),
      pieces('M5 4L7.5 8L5 15L0 11Z'),
      buttons(17, 33, 3),
    ),
  sherwani: () =>
    sketch(
      longCoat('Q11 38 12.5 46L18 82L0 83'),
      onFold('M0 78L17.3 77L18 82L0 83', 'tint'),
      seam('M0 11L0 52L-2.5 83M0 52L2.5 83', 'line'),
      seams('M3.5 13L3.5 50', 'accent'),
      piece('M6 22L9 19L11 22Z', 'tint'),
      bandCollar(),
      buttons(16, 48, 7, 1.6),
    ),
  'open-sherwani': () =>
    sketch(
      longCoat('L17 84L0 84'),
      onFold('M0 11L4.5 9L6 84L0 84', 'tint'),
      seams('M7 10L8.5 84', 'accent'),
      bandCollar(),
      buttons(17, 35, 4),
    ),
} satisfies Record<string, () => Sketch>;

/** A kurta or sherwani from the armpit down, over slim trousers. */
function longCoat(skirt: string, legs = 'M2 76L11 76L8.5 97L3.5 97Z'): Sketch {
  return sketch(
    pieces(legs, 'shade'),
    pieces('M15 10.5Q19 12 20 20L25 52L19 53L11.5 21Z'),
    onFold(`M0 10L5 7L15 10.5Q13.5 17 14 25${skirt}`),
    seams('M24.4 48.5L18.4 49.5'),
  );
}

function bandCollar(): Sketch {
  return sketch(onFold('M0 4.5L5 3.5L5 8L0 11', 'shade'), pieces('M5 3.5L5.5 8Q4 11.5 0 12L0 8.5Q4 7 5 3.5Z', 'tint'));
}
