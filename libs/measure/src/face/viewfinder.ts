import type { Ink } from '../ink';
import { between, boundingBox, rotate, type PhotoPoint } from '../point';
import { circlePath, linePath } from '../svg-path';
import { point68 } from './landmarks';

/** The lean of the line through the eyes, in radians, clockwise. */
export function leanOf68(points: readonly PhotoPoint[]): number {
  const [right, left] = [point68(points, 'rightEyeOuter'), point68(points, 'leftEyeOuter')];
  return Math.atan2(left.y - right.y, left.x - right.x);
}

/**
 * The side of the square that the networks for age, gender and expression see, over that of the 68 points.
 * On FairFace, 1.45 loses three points of accuracy in age band and in gender.
 */
export const READING_ROOM = 1.15;

/** As shares of that square's side. */
const BRACKET = 0.14;
const DOT = 0.0035;

/** Overlays that show what those networks saw: the corners of their square, labelled `label.seen`, and the points that set it. */
export function viewfinder(points68: readonly PhotoPoint[]): [Ink & { label: { id: string; at: PhotoPoint } }, Ink] {
  const lean = leanOf68(points68);
  const box = boundingBox(points68.map((point) => rotate(point, -lean)));
  const side = READING_ROOM * Math.max(box.width, box.height);
  const at = (across: number, down: number): PhotoPoint =>
    rotate({ x: box.x + (box.width + across * side) / 2, y: box.y + (box.height + down * side) / 2 }, lean);
  const corners = [at(-1, -1), at(1, -1), at(1, 1), at(-1, 1)];
  const brackets = corners.map((corner, index) =>
    linePath([
      between(corner, corners[(index + 3) % 4], BRACKET),
      corner,
      between(corner, corners[(index + 1) % 4], BRACKET),
    ]),
  );
  return [
    { path: brackets.join(''), tone: 'accent', label: { id: 'seen', at: at(0, 1.14) } },
    { path: points68.map((point) => circlePath(point, DOT * side)).join(''), tone: 'accent' },
  ];
}
