import { buttons, onFold, piece, pieces, seam, seams, sketch, type Sketch } from './pen';

const LONG_SLEEVE = 'M21 19Q27 21 29 33L36 75L29 77L15 36Z';
const SHORT_SLEEVE = 'M21 19Q28 22 34 39L24 44L15 34Z';
const FITTED = 'L21 19Q17 29 19 39Q19 50 15 61Q19 71 20 82Q10 85 0 85';
const STRAIGHT = 'L21 19Q19 29 20 39L21 85Q10 87 0 87';

function top(sleeve: string, front: string): Sketch {
  return sketch(pieces(sleeve), onFold('M0 18Q6 18 9 15L12 46L0 46', 'shade'), onFold(front));
}

function shirtCollar(): Sketch {
  return sketch(onFold('M0 12L7 12L8 16L0 25', 'shade'), pieces('M7 12L11 17L8 28L0 23Q6 18 7 12Z', 'tint'));
}

export const TOPS = {
  'wrap-top': () =>
    sketch(
      top(LONG_SLEEVE, `M0 41Q7 30 9 15${FITTED}`),
      seam('M0 41Q-6 52-15 58', 'line'),
      seam('M13 32Q7 48-5 55M16 44Q11 52 4 56M-6 64Q-4 76 2 85'),
      onFold('M0 59L15.5 58L16 63L0 64', 'tint'),
      piece('M-12 62Q-23 72-22 89L-17 86Q-17 72-12 62Q-12 74-9 81L-5 77Q-10 70-12 62Z', 'tint'),
    ),
  'sweetheart-top': () =>
    sketch(
      top(SHORT_SLEEVE, `M0 39Q5 31 12 33L9 15${FITTED}`),
      seams('M9 33Q12 44 8 61Q10 72 11 84', 'accent'),
      seams('M33 36L23 41'),
    ),
  'boat-neck': () =>
    sketch(
      pieces('M21 19Q27 21 29 33L33 60L25 62L15 36Z'),
      onFold('M0 19Q9 19 16 17L0 30', 'shade'),
      onFold(`M0 24Q10 24 16 17${FITTED}`),
      seams(
        'M0 30Q10 30 18.5 28M0 36Q10 36 18.5 34.5M0 42Q10 42 19 41M19 28L27 27M19 34.5L29 33M20 41L30 39',
        'accent',
      ),
    ),
  'puff-sleeve': () =>
    sketch(
      pieces('M20 20C27 9 42 24 33 40L22 43L15 34Z', 'tint'),
      pieces('M33 40L33 43L23 46L22 43Z'),
      seams('M23 20Q29 22 31 29M22 24Q26 30 26 37'),
      top('', `M0 32L11 32L9 15${FITTED}`),
      buttons(38, 78, 6),
    ),
  'v-neck': () =>
    sketch(
      top(SHORT_SLEEVE, `M0 39L9 15${STRAIGHT}`),
      pieces('M0 39L9 15L12 16L0 45Z', 'tint'),
      seams('M33 36L23 41M0 83Q10 83 21 81M13 54Q12 66 14 76'),
    ),
  peplum: () =>
    sketch(
      onFold('M0 58L15 58Q25 67 29 80Q24 85 19 82Q13 88 7 84Q3 87 0 87', 'tint'),
      top('M21 19Q27 22 29 31L15 36Z', 'M0 28Q8 27 9 15L21 19Q17 29 19 39Q19 48 15 59L0 60'),
      seams('M12 61Q17 70 19 82M5 62L7 84M8 59L10 43'),
    ),
  'empire-top': () =>
    sketch(
      top('M21 19Q27 21 29 33L36 60L26 63L15 36Z', 'M0 35Q8 28 9 15L21 19Q17 29 19 39L18 46Q24 66 26 87Q12 92 0 91'),
      onFold('M0 44L18.5 44L18.5 48L0 48', 'tint'),
      seams('M4 49L5 76M10 49Q14 68 15 85M15 49L18 62'),
    ),
  'long-kurti': () =>
    sketch(
      pieces('M15 9Q20 11 21 19L25 44L19 45L11.5 21Z'),
      onFold('M0 8Q4 8 6 6L0 22', 'shade'),
      onFold('M0 20L2 14Q6 12 6 6L15 9Q13 17 14 24L12 42Q16 56 17 95L0 95'),
      onFold('M0 20L2 14L4.5 13L4 40L0 45', 'tint'),
      seams('M14.5 62L14.5 95M24.5 41L18.5 42'),
      seams('M0 89L14.5 89M0 91.5L14.5 91.5', 'accent'),
      buttons(25, 37, 3),
    ),
  'fitted-shirt': () =>
    sketch(
      top(LONG_SLEEVE, 'M0 23L9 15L21 19Q19 29 20 39Q16 60 18 80Q11 89 0 89'),
      seams('M2 25L2 89M35 70L28 72'),
      seams('M12 46Q10 62 12 78', 'accent'),
      shirtCollar(),
      buttons(30, 80, 6),
    ),
  polo: () =>
    sketch(
      top(SHORT_SLEEVE, `M0 23L9 15${STRAIGHT}`),
      seams('M2.5 25L2.5 42L0 42M33 36L23 41M0 84Q10 84 21 82'),
      shirtCollar(),
      buttons(30, 37, 2),
    ),
  'chest-stripe': () =>
    sketch(
      top(LONG_SLEEVE, `M0 25Q8 24 9 15${STRAIGHT}`),
      onFold('M0 33L19.5 33L20 42L0 42', 'tint'),
      seams('M0 46L20 46M0 29.5L19.5 29.5', 'accent'),
      seams('M0 82Q10 82 21 80M35 71L28 73'),
    ),
  'camp-shirt': () =>
    sketch(
      top(SHORT_SLEEVE, `M0 34L9 15${STRAIGHT}`),
      seams('M9 34L9 86.5M13 24L13 86', 'accent'),
      seam('M0 34L0 87'),
      pieces('M8 13L15 22L10 24L12 29L0 35Q6 24 8 13Z', 'tint'),
      buttons(42, 78, 4, 2),
    ),
  'short-kurta': () =>
    sketch(
      top('M21 19Q27 21 29 33L34 62L26 64L15 36Z', 'M0 22L8 15L21 19Q19 29 20 39L21 92L0 92'),
      onFold('M0 21L2.5 21L2.5 48L0 51', 'tint'),
      onFold('M0 13L7.5 12L8 17L0 22', 'shade'),
      pieces('M7.5 12L8.5 17Q6 22 0 23L0 19Q6 17 7.5 12Z', 'tint'),
      seams('M18.5 74L18.5 92M33 57L24 59'),
      buttons(28, 44, 3),
    ),
} satisfies Record<string, () => Sketch>;
