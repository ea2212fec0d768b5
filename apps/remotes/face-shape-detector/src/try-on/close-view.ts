import { clamp, type Box } from '@faceaura/measure';
import { onPhoto, type Placement } from './placement';

/** In face widths: the square's side, and how far its middle lies below the eyes. */
const VIEW = { side: 1.75, drop: 0.07 };

/**
 * The square that shows the glasses, in photo pixels. `faceWidth` is in millimetres. Where it would pass the edge of
 * a tightly cropped photo, it shrinks and moves to stay inside.
 */
export function closeView(placement: Placement, faceWidth: number, photo?: Pick<Box, 'width' | 'height'>): Box {
  const [a, b] = placement.matrix;
  const wanted = VIEW.side * faceWidth * Math.hypot(a, b);
  const side = photo ? Math.min(wanted, photo.width, photo.height) : wanted;
  const middle = onPhoto(placement, { x: 0, y: VIEW.drop * faceWidth });
  const start = (centre: number, room?: number): number =>
    room === undefined ? centre - side / 2 : clamp(centre - side / 2, 0, room - side);
  return { x: start(middle.x, photo?.width), y: start(middle.y, photo?.height), width: side, height: side };
}
