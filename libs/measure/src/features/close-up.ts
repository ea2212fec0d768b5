import type { FaceFrame, FacePoint } from '../face';
import { between, type Box } from '../point';

const ASPECT = 4 / 3;

/** The part of the photo around one feature, which lies between two points. `width` is in face widths. */
export function closeUp(frame: FaceFrame, from: FacePoint, to: FacePoint, width: number): Box {
  const { x, y } = between(frame.toPhoto(from), frame.toPhoto(to));
  const across = width * frame.pixelsPerUnit;
  return { x: x - across / 2, y: y - across / ASPECT / 2, width: across, height: across / ASPECT };
}
