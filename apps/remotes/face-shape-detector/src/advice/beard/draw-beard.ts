import { clamp } from '@faceaura/measure';
import { along, chance, contains, curve, points, scatter, whole, type Curve, type Point } from '../../sketch/curves';
import type { Drawings } from '../../sketch/draw-once';
import { FRONT, FRONT_LIPS, PLAIN, SIDE, SIDE_LIPS, UNITS_PER_CM } from '../../sketch/head';
import { bristles, faded, shadow, strokesOf, type Layer } from '../../sketch/layers';
import { CORNERS, SAG, STUBBLE, type Beard } from './beards';

interface Outlines {
  beard: Curve;
  moustache: Curve;
  mouth: Curve;
}

function growth({ lengths, base, cheekLine }: Beard): Record<'cheek' | 'chin' | 'corner' | 'lip' | 'sag', number> {
  const [cheek, chin, lip] = lengths.map((mm) => (mm / 10) * UNITS_PER_CM);
  return { cheek: cheek * 0.5, chin, corner: chin * CORNERS[base], lip: lip * 0.4, sag: SAG[cheekLine] };
}

function front(beard: Beard): Outlines {
  const { cheek, chin, corner, lip, sag } = growth(beard);
  const jaw = `${66.2 + cheek} 61 ${62.6 + cheek * 1.2} ${68.4 + corner * 0.5} ${56.4 + cheek * 0.8} ${73.6 + corner} 50 ${75 + chin}`;
  const half =
    beard.cheekLine === 'shaved'
      ? curve(`50 61 55.6 61 58.6 65 58.6 70 55.6 ${73.6 + corner} 50 ${75 + chin}`)
      : [...curve(`50 61 56.6 61.4 ${61.4 + sag / 2} ${57.4 + sag} 66.2 51`), ...curve(`67.9 51 ${jaw}`)];
  return {
    beard: whole(half),
    moustache: whole(
      curve(
        `50 59.8 53 59.4 ${56.6 + lip / 2} 61.2 ${57.4 + lip} ${64 + lip} 54.6 ${62.4 + lip / 2} 50 ${61.8 + lip / 2}`,
        3,
      ),
    ),
    mouth: whole(curve('50 62 55 62.8 56.4 65.4 54.4 68.6 52 68.8 50 67.8', 3)),
  };
}

function side(beard: Beard): Outlines {
  const { cheek, chin, corner, lip, sag } = growth(beard);
  const tip = `${33 - chin / 5} ${75 + chin} ${29.8 - chin / 4} ${71.6 + chin * 0.4} 30.2 67.6`;
  const outline =
    beard.cheekLine === 'shaved'
      ? curve(`30 61 35 61.4 37.6 66 38.4 72 37.6 ${74.6 + corner / 2} ${tip}`)
      : [
          ...curve(`30 61 35.4 61.6 ${41.6 + sag / 2} ${57.6 + sag} 47.4 51`),
          ...curve(
            `50.6 51 ${51.6 + cheek / 3} 60 ${51.4 + cheek / 2} ${68.4 + cheek} 43.6 ${75.6 + corner * 0.6} ${tip}`,
          ),
        ];
  return {
    beard: outline,
    moustache: curve(
      `29.2 58.8 32.6 59.6 35.6 62 ${36 + lip / 2} ${64.4 + lip} 32.4 ${62.4 + lip / 2} ${28.2 - lip / 2} ${61.6 + lip / 2} 29.2 58.8`,
      3,
    ),
    mouth: [...curve('29.6 62 33.6 62.6 35 65.4 33 68.2 30.6 68', 3), ...points('29.2 65.6 30 63.9')],
  };
}

/** Hair that hides the skin, with loose ends round its edge. It grows down and towards `x`. */
function grown(outline: Curve, mm: number, x: number): Layer[] {
  if (mm <= STUBBLE) return [shadow(outline, mm * 0.06), bristles(outline, 1.6)];
  const length = clamp(mm / 7, 2, 6);
  const edge = along([...outline, outline[0]], 0.7).map(([u, v], index): Point => {
    const stray = (index % 2) * (0.5 + length / 5) * chance(index);
    return [u + ((u - x) / 50) * stray, v + stray - 0.2];
  });
  const roots = scatter(outline, 1.6 + length / 4).filter(([u, v]) => contains(outline, [u, v + length]));
  const hairs = (lean: number): Curve[] => [0.5, 0.7, 0.9].map((share) => [[lean * share, Math.round(length * share)]]);
  const leanOf = ([u]: Point): number => (length > 3 ? Math.round(clamp((x - u) / 12, -1, 1)) : 0);
  return [
    ['solid', [edge]],
    ...[-1, 0, 1].map((lean): Layer => [
      'tint',
      [roots.filter((root) => leanOf(root) === lean)],
      { width: 0.25, marks: hairs(lean) },
    ]),
  ];
}

export function drawBeard(beard: Beard): Drawings {
  const [cheeks, chin, lip] = beard.lengths;
  const [illustration, sideIllustration] = [FRONT, SIDE].map((head) => {
    const { beard: outline, moustache, mouth } = (head === FRONT ? front : side)(beard);
    const middle = head === FRONT ? 50 : 26;
    const isFaded = cheeks > 0 && cheeks <= STUBBLE && chin > STUBBLE;
    const body: Layer[] = isFaded
      ? [
          ...faded(
            outline,
            () => 62,
            7,
            (share) => 0.3 + 0.7 * share,
          ),
          bristles(outline, 1.5),
          ...grown(
            outline.filter(([, y]) => y > 68),
            chin,
            middle,
          ),
        ]
      : grown(outline, chin, middle);
    const layers: Layer[] = [
      ...PLAIN[head === FRONT ? 'front' : 'side'],
      ...body,
      // Stubble leaves the jaw's line showing.
      ...(chin <= STUBBLE ? [head.outline] : []),
      ['paper', [mouth]],
      ...(head === FRONT ? FRONT_LIPS : SIDE_LIPS),
      ...grown(moustache, lip, middle),
    ];
    return strokesOf(layers, 1.22, 12);
  });
  return { illustration, sideIllustration };
}
