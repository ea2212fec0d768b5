import {
  between,
  contour68,
  curvePath,
  distance,
  faceDrawing,
  leafPath,
  linePath,
  point68,
  SIDES,
  spanPath,
  viewfinder,
  type Contour68Name,
  type FaceScan,
  type PhotoPoint,
} from '@faceaura/measure';
import type { Drawing, Overlay } from '@faceaura/tool-sdk';

/** As a share of the mouth's width. */
const TICK = 0.1;

/** Traces the parts that carry an expression. */
export function drawExpression(face: FaceScan): Drawing {
  const { points68 } = face;
  const contour = (name: Contour68Name): PhotoPoint[] => contour68(points68, name);
  const [right, left] = SIDES.map((side) => point68(points68, `${side}MouthCorner`));
  const [upper, lower] = [point68(points68, 'upperLipBottom'), point68(points68, 'lowerLipTop')];
  const tick = TICK * distance(right, left);
  const [frame] = viewfinder(points68);
  const eyes = SIDES.flatMap((side): Overlay[] => [
    { path: curvePath(contour(`${side}BrowTop`)), tone: 'accent' },
    { path: leafPath(contour(`${side}UpperLid`), contour(`${side}LowerLid`)), tone: 'accent' },
  ]);
  return {
    ...faceDrawing(face),
    overlays: [
      frame,
      ...eyes,
      { path: leafPath(contour('upperLipOuter'), contour('lowerLipOuter')), tone: 'accent' },
      { path: spanPath(right, left, tick), tone: 'faint', metrics: ['mouthWidth'] },
      { path: linePath([right, between(upper, lower), left]), tone: 'faint', metrics: ['cornerLift'] },
      { path: spanPath(upper, lower, tick), tone: 'faint', metrics: ['lipGap'] },
    ],
  };
}
