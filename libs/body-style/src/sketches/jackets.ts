import { buttons, onFold, piece, pieces, seam, seams, sketch, type Sketch } from './pen';

const SLEEVE = 'M22 17Q28 19 29.5 31L35 77L27 78L16 34Z';
const LONG_SLEEVE = 'M16 10Q21 12 22 20L27 56L20.5 57L12 22Z';

function jacket(body: string, sleeve = SLEEVE): Sketch {
  return sketch(pieces(sleeve), onFold(`M0 12L8 12L22 17Q19 28 20 38${body}`));
}

function coat(body: string): Sketch {
  return sketch(pieces(LONG_SLEEVE), onFold(`M0 6L6 6L16 10Q14 18 14.5 26${body}`));
}

/** Notched lapels that meet at `y`. */
function lapels(y: number): Sketch {
  return sketch(
    onFold(`M0 10L7 10L0 ${y}`, 'shade'),
    pieces(`M7 10L12.5 19L10 22L14 24Q9 ${y - 14} 0 ${y}Q6 26 7 10Z`, 'tint'),
  );
}

function closedCollar(): Sketch {
  return sketch(
    onFold('M0 9L7.5 8L7.5 13L0 18', 'shade'),
    pieces('M7.5 8L8.5 13Q6 18 0 19L0 14.5Q6 13 7.5 8Z', 'tint'),
  );
}

export const JACKETS = {
  'belted-coat': () =>
    sketch(
      coat('L11.5 41Q19 62 22 94L0 95'),
      onFold('M0 4L5.5 4L0 24', 'shade'),
      pieces('M5.5 4L10 11L8 13L12 16L0 30L0 24Z'),
      seam('M0 30L-4 38L-5 95', 'line'),
      seams('M11 52L14 62M26.3 51L19.7 52'),
      onFold('M0 39L12 39L12.5 43.5L0 43.5', 'tint'),
      piece('M2 41L-1 60L3 58L3 43L8 56L11 53L4 41Z', 'tint'),
    ),
  'cropped-jacket': () =>
    sketch(
      jacket('L17.5 60L0 60'),
      onFold('M0 14Q5 14 8 12Q8 21 3 24L4 60L0 60', 'shade'),
      pieces('M8 12L11 13Q11 23 6 26L7 56L18 56L17.5 60L4 60L3 24Q8 21 8 12Z', 'tint'),
      seams('M10 36L17 36M10 46L16.5 46M34.4 72L26.2 73', 'accent'),
    ),
  'structured-blazer': () =>
    sketch(
      jacket('Q16 54 18 62L21 84Q10 88 5 84L0 68', 'M22 17L27 17.5Q29 22 29.5 31L35 77L27 78L16 34Z'),
      lapels(54),
      seam('M0 54L0 68M10 36L17 35', 'line'),
      seams('M9 68L18.5 67L19 71L9.5 72ZM12 42L11.5 66'),
      buttons(57, 65, 2, 1.8),
    ),
  'soft-blazer': () =>
    sketch(
      jacket('L20.5 85Q10 88 4 85L0 70'),
      lapels(58),
      seam('M0 58L0 70', 'line'),
      seams('M8 66L17.5 66L17.5 77Q13 81 8 77Z', 'accent'),
      buttons(61, 61, 1, 1.8),
    ),
  'double-breasted': () =>
    sketch(
      jacket('Q17 54 18.5 62L20.5 86L0 87'),
      onFold('M0 10L7 10L0 38', 'shade'),
      piece('M-7 10L-11 19L-17 19Q-12 34-3 43L0 38Z', 'tint'),
      piece('M7 10L11 19L17 19Q10 40-8 53Q4 32 7 10Z', 'tint'),
      seam('M-8 53L-8 86.5', 'line'),
      seams('M11 70L19 69'),
      buttons(56, 68, 2, 5),
      buttons(56, 68, 2, -5),
    ),
  'long-jacket': () =>
    sketch(
      coat('L18 93L0 93'),
      onFold('M0 7.5L6 6L5 93L0 93', 'shade'),
      pieces('M6 6L9 7L8.5 93L5 93Q3 40 6 6Z', 'tint'),
      seams('M11 54L15.5 54M26.3 51L19.7 52M13 64L14 88'),
    ),
  'nehru-jacket': () =>
    sketch(
      pieces(SLEEVE, 'shade'),
      onFold('M0 14L22 17L22 94L0 94', 'shade'),
      onFold('M0 12L8 12L19 16Q15 32 20.5 40Q18 58 21 78L3 80L0 74'),
      seam('M0 19L0 74', 'line'),
      piece('M7 35L11.5 31L14.5 35Z', 'tint'),
      seams('M8 63L17 62'),
      closedCollar(),
      buttons(25, 68, 6, 1.8),
    ),
  bandhgala: () =>
    sketch(
      jacket('Q16.5 54 18 62L20.5 85L3 87L0 76'),
      seam('M0 19L0 76', 'line'),
      piece('M8 35L12.5 31L15.5 35Z', 'tint'),
      seams('M9 68L18.5 67M12 42L11.5 66M34.4 72L26.2 73'),
      closedCollar(),
      buttons(25, 68, 6, 1.8),
    ),
  'field-jacket': () =>
    sketch(
      jacket('L21 84L0 84'),
      seam('M0 22L0 84', 'line'),
      pieces('M6 31L16.5 31L16.5 44L6 44Z', 'tint'),
      seams('M6 35L11 37L16.5 35M3 24L3 84M8 62L17 62L17 76L8 76ZM34.4 72L26.2 73'),
      onFold('M0 9L7 9L0 22', 'shade'),
      pieces('M7 9L12 14L9 26L0 21Q6 16 7 9Z'),
    ),
} satisfies Record<string, () => Sketch>;
