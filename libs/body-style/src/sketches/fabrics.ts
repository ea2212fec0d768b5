import { onFold, piece, repeat, seam, seams, sketch, type Sketch } from './pen';

/** A tailor's sample: a card at the top, and a pinked edge at the bottom. */
function swatch(pattern: Sketch): Sketch {
  const pinking = repeat(5, (tooth) => `L${27 - tooth * 6} 88L${24 - tooth * 6} 84`);
  return sketch(
    onFold(`M0 22L30 22L30 84${pinking}`),
    pattern,
    onFold('M0 12L32 12L32 23L0 23', 'shade'),
    seams('M0 17.5L9 17.5', 'line'),
  );
}

function motifs(columns: number, rows: number, motif: (x: number, y: number) => string): string {
  return repeat(columns * rows, (index) => {
    const [column, row] = [index % columns, Math.floor(index / columns)];
    return motif((column - (columns - 1) / 2) * (56 / columns), 25 + (row + 0.5) * (58 / rows));
  });
}

export const FABRICS = {
  jersey: () =>
    sketch(
      onFold('M0 24Q16 23 26 13C20 40 30 62 27 86Q20 92 14 87Q7 93 0 89', 'tint'),
      seams('M0 34Q17 32 25 15M0 46Q18 43 24 22M0 59Q18 55 24 36M14 87Q13 74 17 62'),
      seams('M0 13L34 13', 'line'),
    ),
  georgette: () =>
    sketch(
      piece('M-4 14C-10 40-34 56-33 80Q-25 76-20 85Q-11 80-5 91Q4 82 12 88Q18 76 30 79C34 56 8 42 4 14Z', 'tint'),
      seam('M-2 18C-5 44-22 62-20 85M0 20C1 48-8 68-5 91M1 26C5 50 14 66 12 88M4 26C10 48 24 58 23 78'),
      onFold('M0 8Q7 8 6 13Q5 18 0 18', 'shade'),
    ),
  brocade: () =>
    swatch(
      piece(
        motifs(
          3,
          3,
          (x, y) =>
            `M${x + 2} ${y - 8}C${x - 10} ${y - 3} ${x - 6} ${y + 7} ${x} ${y + 7}C${x + 8} ${y + 6} ${x + 5} ${y - 2} ${x + 1} ${y - 3}Z`,
        ),
        'tint',
      ),
    ),
  'crisp-cotton': () =>
    swatch(
      seam(
        motifs(6, 6, (x, y) => `M${x - 3} ${y - 1}L${x + 3} ${y - 1}M${x + 1} ${y - 3}L${x + 1} ${y + 3}`),
        'accent',
      ),
    ),
  'fine-stripes': () =>
    swatch(
      seams(
        repeat(5, (index) => `M${3 + index * 6} 23L${3 + index * 6} 87`),
        'accent',
      ),
    ),
  'block-print': () =>
    swatch(
      sketch(
        piece(
          motifs(3, 3, (x, y) => `M${x} ${y + 2}Q${x - 4} ${y - 3} ${x} ${y - 7}Q${x + 4} ${y - 3} ${x} ${y + 2}Z`),
          'tint',
        ),
        seam(
          motifs(
            3,
            3,
            (x, y) =>
              `M${x - 6} ${y - 1}Q${x - 5} ${y + 4} ${x} ${y + 4}Q${x + 5} ${y + 4} ${x + 6} ${y - 1}M${x} ${y + 2}L${x} ${y + 7}`,
          ),
          'accent',
        ),
      ),
    ),
  tweed: () =>
    swatch(
      seam(
        repeat(
          11,
          (row) =>
            `M-30 ${27 + row * 5}${repeat(8, (step) => `L${-22.5 + step * 7.5} ${(step % 2 ? 27 : 32) + row * 5}`)}`,
        ),
        'accent',
      ),
    ),
} satisfies Record<string, () => Sketch>;
