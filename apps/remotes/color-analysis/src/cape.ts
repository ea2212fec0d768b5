// A consultant's cape. Its points are in hundredths of the face's width, from the chin.
const CLOTH =
  'M-130 130L-130 22C-100 2-64-3-48-15C-44-18-40-18-38-13C-32 6-18 14 0 14C18 14 32 6 38-13C40-18 44-18 48-15C64-3 100 2 130 22L130 130Z';
const FOLDS =
  'M-47-12C-40 16-20 28 2 28C20 27 38 16 46-8M-60-6C-52 26-24 46 8 45M62-4C56 24 40 42 18 56M-76 6C-72 30-60 50-46 66M78 8C76 30 70 48 62 66';

/** The cape's path data for a chin at this place, on a face of this width. */
export function capeAt(chin: { x: number; y: number }, width: number): { cloth: string; folds: string } {
  const place = (path: string): string =>
    path.replace(
      /(-?\d+) ?(-?\d+)/g,
      (_, x, y) => ` ${Math.round(chin.x + (x * width) / 100)} ${Math.round(chin.y + (y * width) / 100)}`,
    );
  return { cloth: place(CLOTH), folds: place(FOLDS) };
}
