import { between, distance, type DepthPoint, type PhotoPoint } from '../point';
import { faceEdge } from './face-edge';
import { faceFrame } from './face-frame';
import { contour68, meshContour, meshPoint, point68, SIDES, type Side } from './landmarks';

type Line = readonly PhotoPoint[];

/** What a portrait needs of one side of a face. Brows and lids run from the outside inwards. */
export interface SideFeatures {
  cheekbone: PhotoPoint;
  jawAngle: PhotoPoint;
  browTop: Line;
  browBottom: Line;
  upperLid: Line;
  lowerLid: Line;
  pupil: PhotoPoint;
  noseWing: PhotoPoint;
}

/** The lines of a face in photo pixels, whichever model found them. */
export interface FaceFeatures {
  /** Clockwise from the middle of the hairline, with the chin halfway along. */
  edge: Line;
  sides: Record<Side, SideFeatures>;
  nasion: PhotoPoint;
  subnasale: PhotoPoint;
  chin: PhotoPoint;
  upperLip: [outer: Line, inner: Line];
  lowerLip: [outer: Line, inner: Line];
}

function bothSides(read: (side: Side) => SideFeatures): Record<Side, SideFeatures> {
  const [right, left] = SIDES.map(read);
  return { right, left };
}

export function featuresOfMesh(mesh: readonly DepthPoint[], hairlineHeight: number): FaceFeatures {
  const frame = faceFrame(mesh);
  return {
    edge: faceEdge(frame, hairlineHeight).map(frame.toPhoto),
    sides: bothSides((side) => ({
      cheekbone: meshPoint(mesh, `${side}Cheekbone`),
      jawAngle: meshPoint(mesh, `${side}JawAngle`),
      browTop: meshContour(mesh, `${side}BrowTop`),
      browBottom: meshContour(mesh, `${side}BrowBottom`),
      upperLid: meshContour(mesh, `${side}UpperLid`),
      lowerLid: meshContour(mesh, `${side}LowerLid`),
      pupil: meshPoint(mesh, `${side}Pupil`),
      noseWing: meshPoint(mesh, `${side}NoseWing`),
    })),
    nasion: meshPoint(mesh, 'nasion'),
    subnasale: meshPoint(mesh, 'subnasale'),
    chin: meshPoint(mesh, 'chin'),
    upperLip: [meshContour(mesh, 'upperLipOuter'), meshContour(mesh, 'upperLipInner')],
    lowerLip: [meshContour(mesh, 'lowerLipOuter'), meshContour(mesh, 'lowerLipInner')],
  };
}

/** The 68 points have no forehead, pupils or lower edge of the brows, so those are drawn in typical proportion. */
export function featuresOf68(points: Line, hairlineHeight: number): FaceFeatures {
  const jawline = contour68(points, 'jawline');
  const [rightEnd, leftEnd] = [jawline[0], jawline[jawline.length - 1]];
  const [nasion, subnasale, chin] = (['nasion', 'subnasale', 'chin'] as const).map((name) => point68(points, name));
  const centre = between(rightEnd, leftEnd);
  const top = between(nasion, chin, (-hairlineHeight * distance(rightEnd, leftEnd)) / distance(nasion, chin));
  const dome = (end: PhotoPoint): PhotoPoint[] =>
    [0.3, 0.6, 0.9, 1.2].map((angle) => {
      const [out, up] = [Math.sin(angle) ** 0.85, Math.cos(angle) ** 0.85];
      return {
        x: centre.x + (end.x - centre.x) * out + (top.x - centre.x) * up,
        y: centre.y + (end.y - centre.y) * out + (top.y - centre.y) * up,
      };
    });
  const lip = (half: 'upper' | 'lower'): [Line, Line] => [
    contour68(points, `${half}LipOuter`),
    [
      point68(points, 'rightMouthCorner'),
      ...contour68(points, `${half}LipInner`).slice(1, -1),
      point68(points, 'leftMouthCorner'),
    ],
  ];
  return {
    edge: [top, ...dome(leftEnd), ...jawline.toReversed(), ...dome(rightEnd).toReversed()],
    sides: bothSides((side) => {
      const [upperLid, lowerLid] = [contour68(points, `${side}UpperLid`), contour68(points, `${side}LowerLid`)];
      const pupil = between(between(upperLid[1], upperLid[2]), between(lowerLid[1], lowerLid[2]), 0.4);
      const browTop = contour68(points, `${side}BrowTop`);
      const noseBase = point68(points, `${side}NoseBase`);
      return {
        cheekbone: point68(points, `${side}Cheekbone`),
        jawAngle: point68(points, `${side}JawAngle`),
        browTop,
        browBottom: browTop.map((point) => between(point, pupil, 0.2)),
        upperLid,
        lowerLid,
        pupil,
        noseWing: between(between(subnasale, noseBase, 1.45), nasion, 0.06),
      };
    }),
    nasion,
    subnasale,
    chin,
    upperLip: lip('upper'),
    lowerLip: lip('lower'),
  };
}
