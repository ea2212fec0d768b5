import { buttons, onFold, piece, pieces, repeat, seam, seams, sketch, type Sketch } from './pen';

/** `leg` runs from the hip down to the hem, and back up to the crotch. */
function trousers(leg: string): Sketch {
  return sketch(
    onFold(`M0 11L13 11Q18 20 18 32${leg}`),
    onFold('M0 6L12.5 6L13 11L0 11', 'tint'),
    seam('M0 11L0 36M3.5 11L3.5 25Q3.5 29 0 30'),
    seams('M10 11Q11 18 16.5 21M7 6L7 11'),
    buttons(8.5, 8.5, 1),
  );
}

function drawstring(): Sketch {
  return sketch(onFold('M0 6L13 6L13.5 11L0 11', 'tint'), seams('M0 9Q4 14 2.5 22M0 9C7 3 7 14 0 9', 'line'));
}

export const TROUSERS = {
  'wide-leg': () => sketch(trousers('L25 94L3 95L0 36'), seams('M8 14L14 94', 'accent')),
  bootcut: () => sketch(trousers('Q17 48 15 62Q16 78 21 94L4 95Q6 76 4.5 62L0 36'), seams('M20 91L4.5 92M10 66L12 88')),
  'straight-leg': () => sketch(trousers('L17.5 94L4 94L0 36'), seams('M9.5 26L10.5 94', 'accent')),
  tapered: () =>
    sketch(trousers('Q17 60 14 90L5 90L0 36'), pieces('M14.5 88L14 93L5 93L4.5 88Z', 'tint'), seams('M9.5 34L9.5 84')),
  pleated: () =>
    sketch(
      trousers('Q21 52 17 93L4 93L0 36'),
      seams('M6 11L7 30M8.5 11Q11 40 10.5 88', 'accent'),
      seams('M17.3 88L3.8 88'),
    ),
  paperbag: () =>
    sketch(
      onFold('M0 14L11 14Q20 23 20 36Q19 62 15 91L5 91L0 40'),
      onFold('M0 5L4 4L8 6L14 4L11 12L0 12'),
      seams('M4 5L3.5 11M8 6L7 11M5 17L7 34M9 17Q13 26 13 40M15.3 87L4.7 87'),
      onFold('M0 11L11 11L11.5 16L0 16', 'tint'),
      piece('M0 13C-10 5-11 20 0 14L-5 31L-1 29L0 14L3 27L6 26L0 14C11 20 10 5 0 13Z', 'tint'),
    ),
  palazzo: () =>
    sketch(
      onFold('M0 11L13.5 11Q20 30 32 92Q24 97 17 94Q9 97 2 94L0 38'),
      seams('M11 14Q17 50 24 91M7 24Q11 60 17 94M4 52L8 90'),
      drawstring(),
    ),
  sharara: () =>
    sketch(
      pieces('M16 52Q28 70 35 91Q18 99 1 94L3 52Z'),
      pieces('M33.5 87Q18 95 1 90L1 94Q18 99 35 91Z', 'tint'),
      onFold('M0 11L13.5 11Q18 22 17.5 33L16 52L3 52L0 36'),
      pieces('M16 50L17 54L3 54L2.7 50Z', 'tint'),
      seams(repeat(4, (index) => `M${5 + index * 3} 56L${6 + index * 7} ${88 - index}`)),
      drawstring(),
    ),
  patiala: () =>
    sketch(
      onFold('M0 11L13.5 11C27 32 30 64 13 89L6 89Q1 66 0 44'),
      seams('M3 22Q6 62 18 79M6 13Q9 52 22.5 68M9 13Q13 42 25 54M12 13Q15 30 24 40'),
      pieces('M13 89L13 94L6 94L6 89Z', 'tint'),
      drawstring(),
    ),
  churidar: () =>
    sketch(
      onFold('M0 11L13.5 11Q20 24 18 38Q14 58 13.5 68L11 95L5.5 95L4 66L0 38'),
      seams(
        repeat(
          6,
          (index) =>
            `M${4.4 + index * 0.2} ${72 + index * 4}Q9 ${75 + index * 4} ${13 - index * 0.35} ${71 + index * 4}`,
        ),
        'accent',
      ),
      seams('M7 13L8 28M11 13L13 25'),
      drawstring(),
    ),
} satisfies Record<string, () => Sketch>;
