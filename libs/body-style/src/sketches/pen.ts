// Garments are drawn as a pattern cutter draws them: one half, mirrored. In the paths given to these functions x
// is measured from the centre line, y runs from 0 to 100, and the commands are the absolute M, L, Q, C and Z.
import { circlePath, round } from '@faceaura/measure';
import type { Stroke } from '@faceaura/tool-sdk';

export type Sketch = Stroke[];
type Fill = 'paper' | 'shade' | 'tint';
type Ink = 'line' | 'faint' | 'accent';

interface Step {
  command: string;
  points: number[][];
}

const CENTRE = 50;

function parse(path: string): Step[] {
  return [...path.matchAll(/([MLQCZ])([^MLQCZ]*)/g)].map(([, command, rest]) => ({
    command,
    points: [...rest.matchAll(/(-?[\d.]+) ?(-?[\d.]+)/g)].map(([, x, y]) => [Number(x), Number(y)]),
  }));
}

function print(steps: Step[], side: 1 | -1): string {
  return steps
    .map(
      ({ command, points }) =>
        command + points.map(([x, y]) => `${round(CENTRE + side * x, 1)} ${round(y, 1)}`).join(' '),
    )
    .join('');
}

/** The same line, walked from its end to its start, without the opening move. */
function retrace(steps: Step[]): Step[] {
  return steps
    .slice(1)
    .map(({ command, points }, index) => ({
      command,
      points: [...points.slice(0, -1).reverse(), ...steps[index].points.slice(-1)],
    }))
    .reverse();
}

function bothSides(path: string): string {
  return print(parse(path), 1) + print(parse(path), -1);
}

function outlined(path: string, tone: Fill): Sketch {
  // A tint is translucent, and must hide what it is laid over.
  const fills: Fill[] = tone === 'tint' ? ['paper', tone] : [tone];
  return [...fills.map((fill) => ({ path, tone: fill })), { path }];
}

/** A symmetric piece, from a half that starts and ends on the centre line. */
export function onFold(half: string, tone: Fill = 'paper'): Sketch {
  const steps = parse(half);
  return outlined(`${print(steps, 1)}${print(retrace(steps), -1)}Z`, tone);
}

/** A closed piece and its mirror image, such as two sleeves. An empty path leaves them out. */
export function pieces(path: string, tone: Fill = 'paper'): Sketch {
  return path ? outlined(bothSides(path), tone) : [];
}

export function piece(path: string, tone: Fill = 'paper'): Sketch {
  return outlined(print(parse(path), 1), tone);
}

/** Lines and their mirror images. */
export function seams(path: string, tone: Ink = 'faint'): Sketch {
  return [{ path: bothSides(path), tone }];
}

export function seam(path: string, tone: Ink = 'faint'): Sketch {
  return [{ path: print(parse(path), 1), tone }];
}

/** `count` buttons, evenly spaced from `top` to `bottom`. */
export function buttons(top: number, bottom: number, count: number, x = 0): Sketch {
  const gap = (bottom - top) / Math.max(1, count - 1);
  const path = repeat(count, (index) => circlePath({ x: CENTRE + x, y: top + index * gap }, 0.8));
  return [{ path, tone: 'solid' }];
}

export function repeat(count: number, path: (index: number) => string): string {
  return Array.from({ length: count }, (_, index) => path(index)).join('');
}

/** Lays the parts over one another, the first at the back. */
export function sketch(...parts: Sketch[]): Sketch {
  return parts.flat();
}
