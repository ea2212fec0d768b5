import type { Ink } from '../ink';
import { round } from '../numbers';

// Paths here use absolute commands alone, with "x y" pairs, so that they can be moved as text.
const PAIR = /(-?[\d.]+) (-?[\d.]+)/g;

export function move(path: string, to: (x: number, y: number) => [number, number]): string {
  return path.replace(PAIR, (_, x: string, y: string) =>
    to(Number(x), Number(y))
      .map((value) => round(value, 1))
      .join(' '),
  );
}

function flip(path: string): string {
  return move(path, (x, y) => [100 - x, y]);
}

/** The path and its mirror image. */
export function pair(path: string): string {
  return path + flip(path);
}

/** Closes a right half, a run of cubic curves from the midline to the midline, with its mirror image. */
export function whole(half: string): string {
  const wayBack = flip(half).match(PAIR)?.toReversed().slice(1) ?? [];
  return `${half} ${wayBack.join(' ')}Z`;
}

export function ink(tone: Ink['tone'], path: string): Ink {
  return { path, tone };
}

/** A filled shape with an ink edge. */
export function edged(tone: Ink['tone'], path: string): Ink[] {
  return [ink(tone, path), ink('line', path)];
}

export function oval(x: number, y: number, rx: number, ry = rx): string {
  const half = 'M0 -1C.55 -1 1 -.55 1 0 1 .55 .55 1 0 1 -.55 1 -1 .55 -1 0 -1 -.55 -.55 -1 0 -1Z';
  return move(half, (u, v) => [x + u * rx, y + v * ry]);
}
