import { boundingBox, rotate, type Box, type Patch, type PhotoPoint, type Point } from '@faceaura/measure';

/** A square of the photo, which may lean, as a model is to see it. */
export interface View {
  centre: PhotoPoint;
  /** In photo pixels. */
  side: number;
  /** In radians, clockwise. */
  angle: number;
  mirrored?: boolean;
}

export type Transform = Patch['toPhoto'];

/** Maps the pixels of a crop, whose width spans the view's side, to the photo. */
export function cropToPhoto({ centre, side, angle, mirrored }: View, width: number, height = width): Transform {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)].map((part) => (part * side) / width);
  const [a, b] = mirrored ? [-cos, -sin] : [cos, sin];
  const [c, d] = [-sin, cos];
  return [a, b, c, d, centre.x - (a * width + c * height) / 2, centre.y - (b * width + d * height) / 2];
}

export function apply([a, b, c, d, e, f]: Transform, { x, y }: Point): PhotoPoint {
  return { x: a * x + c * y + e, y: b * x + d * y + f };
}

export function angleOf(from: PhotoPoint, to: PhotoPoint): number {
  return Math.atan2(to.y - from.y, to.x - from.x);
}

export function centreOf({ x, y, width, height }: Box): PhotoPoint {
  return { x: x + width / 2, y: y + height / 2 };
}

/** The square at this angle that holds the points, grown by a factor and lifted by a share of their height. */
export function viewAround(points: readonly PhotoPoint[], angle: number, grow: number, lift = 0): View {
  const box = boundingBox(points.map((point) => rotate(point, -angle)));
  const centre = rotate(centreOf({ ...box, y: box.y - lift * box.height }), angle);
  return { centre, side: grow * Math.max(box.width, box.height), angle };
}

export function withMirror(view: View): [View, View] {
  return [view, { ...view, mirrored: true }];
}
