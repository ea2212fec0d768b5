import type { Point } from '@faceaura/measure';
import type { LookLayer, Place } from '@faceaura/tool-sdk';

export type Sheet = OffscreenCanvasRenderingContext2D;
export type Surface = Sheet | CanvasRenderingContext2D;

/** It stays off the GPU, since a dye reads pixels back. */
export function newSheet(width: number, height: number): Sheet {
  const sheet = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!sheet) throw new Error('The browser gave no canvas.');
  return sheet;
}

/** Frees the pixels now, and not at some later collection: a camera's frame uses several sheets. */
export function discard(sheet: Sheet): void {
  sheet.canvas.width = 0;
}

/** Lays one sheet on another of its size, and discards it. */
export function merge(onto: Sheet, sheet: Sheet, operation: GlobalCompositeOperation, opacity = 1): void {
  onto.save();
  onto.resetTransform();
  Object.assign(onto, { globalCompositeOperation: operation, globalAlpha: opacity });
  onto.drawImage(sheet.canvas, 0, 0);
  onto.restore();
  discard(sheet);
}

/** Gives all that is drawn on the sheet the layer's colour. */
export function tint(
  sheet: Sheet,
  { colour, gradient }: Pick<LookLayer, 'colour' | 'gradient'>,
  locate: (place: Place) => Point = ([x, y]) => ({ x, y }),
): Sheet {
  sheet.save();
  sheet.resetTransform();
  sheet.fillStyle = colour;
  if (gradient) {
    const [from, to] = [gradient.from, gradient.to].map(locate);
    const fill = sheet.createLinearGradient(from.x, from.y, to.x, to.y);
    [colour, ...gradient.colours].forEach((stop, index) => fill.addColorStop(index / gradient.colours.length, stop));
    sheet.fillStyle = fill;
  }
  sheet.globalCompositeOperation = 'source-in';
  sheet.fillRect(0, 0, sheet.canvas.width, sheet.canvas.height);
  sheet.restore();
  return sheet;
}

/** Strokes the path if the line has a width, and fills it if not. */
export function ink(sheet: Sheet, path: Path2D, lineWidth?: number): void {
  if (!lineWidth) return sheet.fill(path);
  Object.assign(sheet, { lineWidth, lineCap: 'round', lineJoin: 'round' });
  sheet.stroke(path);
}

/** A Catmull-Rom spline. A point that is given twice is a corner. */
export function curveThrough(points: readonly Point[], isClosed: boolean): Path2D {
  const count = points.length;
  const at = (index: number): Point =>
    points[isClosed ? (index + count) % count : Math.min(count - 1, Math.max(0, index))];
  const path = new Path2D();
  path.moveTo(points[0].x, points[0].y);
  for (let index = 0; index < (isClosed ? count : count - 1); index++) {
    const [a, b, c, d] = [at(index - 1), at(index), at(index + 1), at(index + 2)];
    if (b.x === c.x && b.y === c.y) continue;
    path.bezierCurveTo(
      b.x + (c.x - a.x) / 6,
      b.y + (c.y - a.y) / 6,
      c.x - (d.x - b.x) / 6,
      c.y - (d.y - b.y) / 6,
      c.x,
      c.y,
    );
  }
  return path;
}
