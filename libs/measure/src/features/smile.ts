import type { FaceFrame } from '../face';
import { between, distance, type Point } from '../point';

type MouthPoint = 'upperLipBottom' | 'lowerLipTop' | 'rightMouthCorner' | 'leftMouthCorner';

/** How far `point` lies above the line from `from` to `to`, which runs to the photo's right, in lengths of that line. */
export function riseAbove(from: Point, to: Point, point: Point): number {
  const [across, down] = [to.x - from.x, to.y - from.y];
  return (down * (point.x - from.x) - across * (point.y - from.y)) / (across ** 2 + down ** 2);
}

/** How far the corners of the mouth lie above its middle, in mouth widths. */
export function cornerLift(point: (name: MouthPoint) => Point): number {
  const middle = between(point('upperLipBottom'), point('lowerLipTop'));
  return -riseAbove(point('rightMouthCorner'), point('leftMouthCorner'), middle);
}

/** Grows as the mouth widens and its corners rise. A tool compares it with its own limits. */
export function smileOf(frame: FaceFrame): number {
  return cornerLift(frame.point) + distance(frame.point('rightMouthCorner'), frame.point('leftMouthCorner'));
}
