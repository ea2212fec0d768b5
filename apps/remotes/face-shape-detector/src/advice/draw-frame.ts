import type { Glasses } from '@faceaura/measure';
import type { Stroke } from '@faceaura/tool-sdk';
import { frameSize } from '../eyewear/frame-sizes';
import { COLOURS, type Colour } from '../eyewear/colours';
import { DESIGNS } from '../eyewear/designs';
import { lensOutline, type EdgePoint } from '../eyewear/lens-outline';
import { ribbon, smooth, type Curve, type Point } from '../sketch/curves';
import { both, PLAIN } from '../sketch/head';
import { strokesOf } from '../sketch/layers';

/** The drawn head takes a frame this many mm wide, with its pupils at this level. */
const WEARER = { width: 134, pupils: 47.2, unitsPerMm: 0.275 };
/** In mm. Wire is drawn a little heavier than it is, to show on a small picture. */
const THINNEST = 1.6;

function onHead({ x, y }: { x: number; y: number }): Point {
  return [50 + x * WEARER.unitsPerMm, WEARER.pupils + y * WEARER.unitsPerMm];
}

function band(line: Curve, mm: (share: number) => number): Curve {
  return ribbon(line, (share) => mm(share) * WEARER.unitsPerMm);
}

/** The try-on's own design, in its colour. */
export function drawFrame(id: Glasses, colour: Colour): Stroke[] {
  const design = DESIGNS[id];
  const { build, rim, brow = 0, wing = 0, hinge, hasTopBar } = design;
  const size = frameSize(id, WEARER.width);
  const { edge } = lensOutline(design, size);
  const at = (angle: number): EdgePoint => edge.find((point) => point.angle >= angle) ?? edge[0];
  const heavy = Math.max(THINNEST, rim + brow);
  const arch = (from: EdgePoint, rise: number): Curve =>
    smooth([onHead({ x: -from.x, y: from.y }), onHead({ x: 0, y: from.y - rise }), onHead(from)]);

  const lens = [...edge, edge[0], edge[1]].map(onHead);
  const top = edge.filter(({ angle }) => angle > -165 && angle < hinge + 12).map(onHead);
  const endPiece = [at(hinge - 12), at(hinge), { x: size.width / 2 + 2, y: at(hinge).y - wing }].map(onHead);
  const parts = [
    ...both(
      band(lens, () => (build === 'rimless' ? 0.7 : Math.max(THINNEST, rim * 1.15))),
      band(endPiece, (share) => heavy * (0.6 + 0.5 * share)),
      ...(brow ? [band(top, (share) => heavy * Math.min(1.15, 0.5 + share * 3))] : []),
    ),
    band(arch(at(-157), 2), () => (build === 'plastic' ? heavy : THINNEST)),
    ...(hasTopBar ? [band(arch(at(-118), 0), () => THINNEST)] : []),
  ];
  return strokesOf([...PLAIN.front, ['solid', parts, { colour: COLOURS[colour].shades[1] }]], 1.5, 13);
}
