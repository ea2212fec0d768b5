// Lips on the 100 × 100 grid, seen from the front.
import { brushPath, curvePath, leafPath, type Point } from '@faceaura/measure';
import type { Stroke } from '@faceaura/tool-sdk';
import { deeper } from './shades';
import { pencilled, type Technique } from './technique';
import type { Shape } from './traits';

const MIDDLE = { x: 50, y: 55 };
/** The lips around a stain. */
const BARE = '#d3a09a';

/** Half the width, the height of each lip, the dip of the bow, and how far the corners rise. */
interface Form {
  half: number;
  upper: number;
  lower: number;
  bow: number;
  lift: number;
}

const FORMS: Record<Shape, Form> = {
  balanced: { half: 37, upper: 13, lower: 17, bow: 3, lift: 0 },
  full: { half: 37, upper: 17, lower: 22, bow: 3, lift: 0 },
  slim: { half: 38, upper: 8.5, lower: 12, bow: 2.2, lift: 0 },
  wide: { half: 44, upper: 12, lower: 16, bow: 2.6, lift: 0 },
  compact: { half: 30, upper: 13, lower: 17, bow: 3, lift: 0 },
  heart: { half: 34, upper: 16, lower: 18.5, bow: 5.5, lift: 0 },
};

export interface Picture extends Technique {
  /** Changes to the visitor's own form, for advice about one trait. */
  form?: Partial<Form>;
  /** How much of the upper lip a moustache leaves bare above it, and how thick it is. */
  moustache?: [gap: number, depth: number];
}

/** Mirrors a run of [outwards, up] pairs that starts on the midline, giving a line from left to right. */
function across(pairs: [number, number][]): Point[] {
  const side = (sign: number): Point[] => pairs.map(([out, up]) => ({ x: MIDDLE.x + sign * out, y: MIDDLE.y - up }));
  return [...side(-1).slice(1).toReversed(), ...side(1)];
}

// prettier-ignore
function edgesOf({ half, upper, lower, bow, lift }: Form, grow = 0): Record<'top' | 'parting' | 'bottom', Point[]> {
  const corner: [number, number] = [half + grow * 0.6, lift];
  const [up, down] = [upper + grow, lower + grow];
  return {
    top: across([[0, up - bow], [half * 0.1, up - bow * 0.55], [half * 0.26, up], [half * 0.5, up * 0.74], [half * 0.76, up * 0.34 + lift * 0.6], corner]),
    parting: across([[0, -1.6], [half * 0.14, -0.7], [half * 0.32, 0.8], [half * 0.56, 0.2 + lift * 0.2], [half * 0.8, -0.4 + lift * 0.6], corner]),
    bottom: across([[0, -down], [half * 0.2, -down * 0.98], [half * 0.42, -down * 0.86], [half * 0.63, -down * 0.61], [half * 0.83, -down * 0.28 + lift * 0.6], corner]),
  };
}

function pencilPath(form: Form, { on, outside = 0 }: NonNullable<Technique['pencil']>): string {
  const { top, bottom } = edgesOf(form, outside);
  return pencilled(top, bottom, on)
    .map((run) => brushPath(run, 1.9))
    .join('');
}

// prettier-ignore
function shinePath({ half, upper, lower, bow }: Form, shine: NonNullable<Technique['shine']>): string {
  const glint = (...pairs: [number, number][]): string => brushPath(pairs.map(([out, up]) => ({ x: MIDDLE.x + out * half, y: MIDDLE.y - up })), 1.8);
  const onLower = glint([0.08, -lower * 0.72], [0.3, -lower * 0.64], [0.52, -lower * 0.42]) + glint([0.14, -lower * 0.5], [0.25, -lower * 0.45], [0.36, -lower * 0.36]);
  const onBow = brushPath(across([[0, upper - bow + 2.8], [half * 0.12, upper - bow * 0.45 + 2.8], [half * 0.26, upper + 2.6], [half * 0.42, upper * 0.86 + 2.6]]), 3);
  return { lower: onLower, both: onLower + glint([0.2, upper * 0.68], [0.34, upper * 0.62], [0.52, upper * 0.4]), bow: onBow }[shine];
}

// prettier-ignore
function moustachePath(form: Form, [gap, depth]: [number, number]): string {
  const { half, upper } = form;
  const base = upper + gap;
  const tip: [number, number] = [half + 4, 1];
  return leafPath(
    across([[0, base + depth - 1.5], [half * 0.22, base + depth], [half * 0.62, base * 0.75 + depth * 0.9], [half * 0.96, base * 0.35 + depth * 0.55], tip]),
    across([[0, base], [half * 0.24, base], [half * 0.55, base * 0.72], [half * 0.85, base * 0.34], tip]),
  );
}

/** Lips of the visitor's shape, wearing one technique. */
export function drawLips(shape: Shape, { colour, stain, pencil, shine, moustache, ...picture }: Picture): Stroke[] {
  const form = { ...FORMS[shape], ...picture.form };
  const { top, parting, bottom } = edgesOf(form);
  const inner = edgesOf({
    ...form,
    half: form.half * 0.62,
    upper: form.upper * 0.62,
    lower: form.lower * 0.62,
    bow: 1,
  });
  const nose = across([
    [0, 34],
    [5, 35.5],
    [10, 38],
    [15, 37.5],
    [18, 42],
  ]);
  const chin = across([
    [0, -form.lower - 8],
    [6, -form.lower - 8.4],
    [12, -form.lower - 10],
  ]);
  const strokes: [Stroke['tone'], path: string | undefined | false, colour?: string][] = [
    ['shade', leafPath(top, bottom), stain ? BARE : colour],
    ['tint', stain && leafPath(inner.top, inner.bottom), colour],
    ['faint', (colour ? '' : curvePath(top) + curvePath(bottom)) + curvePath(nose) + curvePath(chin)],
    ['solid', brushPath(parting, 1.7)],
    ['solid', pencil && pencilPath(form, pencil), colour && deeper(deeper(colour))],
    [shine === 'bow' ? 'tint' : 'paper', shine && shinePath(form, shine)],
    ['solid', moustache && moustachePath(form, moustache)],
  ];
  return strokes.flatMap(([tone, path, own]) => (path ? [{ path, tone, ...(own && { colour: own }) }] : []));
}
