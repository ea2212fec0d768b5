import { chance, type Curve, type Point } from './curves';
import { fitLine, type Figure, type Segment } from './fit-curves';

/** SVG path data in few bytes: each point is moved by `place`, rounded to `steps` a unit, and relative to the last. */
export function pathOf(figures: Figure[], steps: 1 | 10, place = (point: Point): Point => point): string {
  let [x, y, path] = [0, 0, ''];
  for (const figure of figures) {
    figure.forEach((segment, index) => {
      path += index === 0 ? 'm' : segment.length === figure[index - 1].length ? '' : ' lqc'[segment.length];
      let across = 0;
      let down = 0;
      for (const point of segment) {
        const placed = place(point);
        across = Math.round(placed[0] * steps) - x;
        down = Math.round(placed[1] * steps) - y;
        path += ` ${across / steps} ${down / steps}`;
      }
      x += across;
      y += down;
    });
  }
  return path.replace(/\b0\./g, '.').replace(/ (?=-)|(?<=[a-z]) |(?<=\.\d) (?=\.)/g, '');
}

/** The path strays at most `unseen` from the lines. */
export function linesPath(lines: Curve[], unseen: number, steps: 1 | 10): string {
  return pathOf(
    lines.map((line) => fitLine(line, unseen)),
    steps,
  );
}

/** One of the marks at each point, `size` times as large. Whole numbers take half the room, so it moves to the nearest. */
export function marksPath(points: Curve, marks: Segment[], size: number): string {
  const figures = points.map((point, index): Figure => {
    const at: Point = [Math.round(point[0]), Math.round(point[1])];
    const mark = marks[Math.floor(chance(index) * marks.length)];
    return [[at], mark.map((end) => [at[0] + end[0] * size, at[1] + end[1] * size])];
  });
  return pathOf(figures, 10);
}
