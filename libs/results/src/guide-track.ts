import type { Guide } from '@faceaura/tool-sdk';

type Point = Guide['track'][number];

const STEPS_A_PAGE = 5;

function trackVector({ track: [from, to] }: Guide): Point {
  return { x: to.x - from.x, y: to.y - from.y };
}

export function isVertical(guide: Guide): boolean {
  const { x, y } = trackVector(guide);
  return Math.abs(y) >= Math.abs(x);
}

/** How far along its track the handle is, from 0 to 1. */
export function shareOf({ value, min, max }: Guide): number {
  return max === min ? 0 : (value - min) / (max - min);
}

export function positionOf(guide: Guide): Point {
  const [from] = guide.track;
  const { x, y } = trackVector(guide);
  return { x: from.x + x * shareOf(guide), y: from.y + y * shareOf(guide) };
}

function within({ min, max }: Guide, value: number): number {
  return Number(Math.min(max, Math.max(min, value)).toPrecision(6));
}

/** The value after a drag by `shift`, in the drawing's units. Only the part along the track counts. */
export function valueAfterDrag(guide: Guide, shift: Point): number {
  const { x, y } = trackVector(guide);
  const share = (shift.x * x + shift.y * y) / (x * x + y * y || 1);
  return within(guide, guide.value + share * (guide.max - guide.min));
}

/** Arrows along the track move the handle the way they point; the other two raise and lower the value. */
export function valueAfterKey(guide: Guide, key: string): number | undefined {
  const { x, y } = trackVector(guide);
  const up = isVertical(guide) && y > 0 ? -1 : 1;
  const right = !isVertical(guide) && x < 0 ? -1 : 1;
  const steps: Record<string, number | undefined> = {
    ArrowUp: up,
    ArrowDown: -up,
    ArrowRight: right,
    ArrowLeft: -right,
    PageUp: up * STEPS_A_PAGE,
    PageDown: -up * STEPS_A_PAGE,
  };
  if (key === 'Home') return guide.min;
  if (key === 'End') return guide.max;
  return steps[key] === undefined ? undefined : within(guide, guide.value + steps[key] * guide.step);
}

/** Path data for the bar that a guide draws across its track. */
export function barPath(guide: Guide): string {
  const { x, y } = trackVector(guide);
  const half = (guide.span ?? 0) / 2 / (Math.hypot(x, y) || 1);
  const centre = positionOf(guide);
  return `M${centre.x + y * half} ${centre.y - x * half}L${centre.x - y * half} ${centre.y + x * half}`;
}
