import { figureOutline, linePath, torsoFrame, type BodyPart, type Figure, type PartSpan } from '@faceaura/measure';
import type { Drawing, Scan } from '@faceaura/tool-sdk';
import { guidesOf } from './guides';

/** The metrics that rest on each line. */
const METRICS_OF: Record<BodyPart, string[]> = {
  shoulder: ['shoulderToHip'],
  chest: ['chest', 'chestToHip'],
  waist: ['waist', 'waistToHip'],
  hip: ['hip', 'waistToHip', 'chestToHip', 'shoulderToHip'],
};
/** Far enough from a line's end, in statures, to clear its handle. */
const LABEL_GAP = 0.085;

export function photoDrawing(
  scan: Scan,
  figure: Figure,
  spans: readonly PartSpan[],
  metrics: readonly string[],
): Drawing {
  const outline = figureOutline(figure);
  return {
    frame: torsoFrame(figure, scan),
    outline: [{ path: outline, tone: 'shade' }, { path: outline }],
    overlays: spans.map(({ part, level: y, left, right }) => ({
      path: linePath([left, right].map((x) => figure.toPhoto({ x, y }))),
      tone: 'accent',
      metrics: METRICS_OF[part].filter((id) => metrics.includes(id)),
      label: { id: part, at: figure.toPhoto({ x: right + LABEL_GAP, y }) },
    })),
    guides: spans.flatMap((span) => guidesOf(figure, span)),
  };
}
