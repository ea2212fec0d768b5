import {
  boundingBox,
  clamp,
  distance,
  faceFrame,
  lookSpace,
  meshContour,
  sum,
  type Box,
  type DepthPoint,
  type LookSpace,
  type PhotoPoint,
} from '@faceaura/measure';
import type { CurvedLayer, FlatLayer, Look, LookLayer } from '@faceaura/tool-sdk';
import { dye } from './dye';
import { lightOn } from './light';
import { curveThrough, discard, ink, newSheet, tint, type Sheet, type Surface } from './sheet';
import { silhouette } from './silhouette';
import { spriteOf } from './sprite';

/** A look, as the visitor has set it. */
export interface Worn {
  look: Look;
  strength?: number;
  /** Replaces the gloss of the layers that have one. */
  gloss?: number;
  /** Paints it up to this step, with the step's guides. */
  step?: number;
}

/** One face on one surface, at a look's scale. */
interface Sitting {
  surface: Surface;
  space: LookSpace;
  pixelsPerMm: number;
  /** The light on its flat layers. */
  light: number;
}

/** A layer, drawn on a sheet that covers `area` of the surface. */
interface Cutout {
  sheet: Sheet;
  area: Box;
}

/** The sine of the turn from which one side of the head is the far one: about 2°. */
const LEAST_TURN = 0.035;
/** A hole that is this many millimetres wide is shut, and one twice as wide is open. */
const SHUT = 0.5;

/** A sheet for the part of the surface around these points. It takes the surface's coordinates. */
function cutoutAround({ canvas }: Surface, points: readonly PhotoPoint[], margin: number): Cutout | undefined {
  const box = boundingBox(points);
  const [x, y] = [box.x, box.y].map((start) => Math.max(0, Math.floor(start - margin)));
  const width = Math.min(canvas.width, Math.ceil(box.x + box.width + margin)) - x;
  const height = Math.min(canvas.height, Math.ceil(box.y + box.height + margin)) - y;
  if (!(width > 0 && height > 0)) return undefined;
  const sheet = newSheet(width, height);
  sheet.translate(-x, -y);
  return { sheet, area: { x, y, width, height } };
}

function erase({ sheet, area }: Cutout, outline: readonly PhotoPoint[], part: 'inside' | 'outside' = 'inside'): void {
  sheet.resetTransform();
  sheet.globalCompositeOperation = 'destination-out';
  const path = curveThrough(
    outline.map(({ x, y }) => ({ x: x - area.x, y: y - area.y })),
    true,
  );
  if (part === 'outside') path.rect(0, 0, area.width, area.height);
  sheet.fill(path, 'evenodd');
}

/** The mean width of a long, thin outline: its area over half its length. */
function gapOf(outline: readonly PhotoPoint[]): number {
  const sides = outline.map((from, index) => [from, outline[(index + 1) % outline.length]]);
  return (
    Math.abs(sum(sides.map(([a, b]) => a.x * b.y - b.x * a.y))) / (sum(sides.map(([a, b]) => distance(a, b))) || 1)
  );
}

function cutFlat(layer: FlatLayer, { surface, space, pixelsPerMm, light }: Sitting): Cutout | undefined {
  const { sheet: sprite, box } = spriteOf(layer, pixelsPerMm);
  const corners = [0, 1, 2, 3].map((corner) =>
    space.toPhoto([box.x + (corner % 2) * box.width, box.y + (corner >> 1) * box.height, layer.depth ?? 0]),
  );
  const cutout = cutoutAround(surface, corners, 0);
  const [{ x, y }, right, below] = corners;
  const { width, height } = sprite.canvas;
  if (!cutout) return undefined;
  const { sheet } = cutout;
  sheet.transform((right.x - x) / width, (right.y - y) / width, (below.x - x) / height, (below.y - y) / height, x, y);
  sheet.drawImage(sprite.canvas, 0, 0);
  if (light < 1) {
    Object.assign(sheet, { globalCompositeOperation: 'source-atop', globalAlpha: 1 - light });
    sheet.fillRect(0, 0, width, height);
    sheet.globalAlpha = 1;
  }
  return cutout;
}

function cutCurved(layer: CurvedLayer, { surface, space, pixelsPerMm }: Sitting): Cutout | undefined {
  const curves = layer.curves.map((curve) => curve.map(space.toPhoto));
  const [width, blur] = [layer.width ?? 0, layer.softness ?? 0].map((length) => length * pixelsPerMm);
  // A curve swings a little wide of its points.
  const cutout = cutoutAround(surface, curves.flat(), width / 2 + 3 * blur + 3 * pixelsPerMm);
  if (!cutout) return undefined;
  const { sheet: shape, area } = cutout;
  for (const curve of curves) ink(shape, curveThrough(curve, !width), width);
  if (blur) {
    cutout.sheet = silhouette(shape, blur);
    discard(shape);
  }
  tint(cutout.sheet, layer, (place) => {
    const { x, y } = space.toPhoto(place);
    return { x: x - area.x, y: y - area.y };
  });
  for (const hole of layer.holes ?? []) {
    const outline = hole.map(space.toPhoto);
    // Shut lips or lids would leave a bare thread.
    cutout.sheet.globalAlpha = clamp((gapOf(outline) / pixelsPerMm - SHUT) / SHUT, 0, 1);
    erase(cutout, outline);
  }
  cutout.sheet.globalAlpha = 1;
  return cutout;
}

function isHidden({ behind }: LookLayer, { area }: Cutout, { space, pixelsPerMm }: Sitting): boolean {
  if (behind !== 'far-side') return behind === 'face';
  const [middle, left, back] = [space.toPhoto([0, 0, 0]), space.toPhoto([1, 0, 0]), space.toPhoto([0, 0, 1])];
  const leftward = ({ x, y }: PhotoPoint): number =>
    ((x - middle.x) * (left.x - middle.x) + (y - middle.y) * (left.y - middle.y)) / pixelsPerMm ** 2;
  // On the far side, what runs back through the head runs in towards its middle.
  const side = Math.sign(leftward({ x: area.x + area.width / 2, y: area.y + area.height / 2 }));
  return side * leftward(back) < -LEAST_TURN;
}

function isShown({ step: added, isGuide }: LookLayer, step?: number): boolean {
  if (isGuide) return step !== undefined && (added ?? step) === step;
  return step === undefined || (added ?? 0) <= step;
}

/**
 * Paints looks over the face that is on the surface, in order. `mesh` is in the surface's pixels.
 * It adds colour and moves no pixel, so a face is never reshaped or smoothed.
 */
export function paintLooks(
  surface: Surface,
  mesh: readonly DepthPoint[],
  worn: readonly Worn[],
  light = lightOn(surface, mesh),
): void {
  const frame = faceFrame(mesh);
  for (const { look, step, gloss, strength = look.strength ?? 1 } of worn) {
    const space = lookSpace(frame, look.pupilDistance);
    const [origin, ...axes] = (
      [
        [0, 0, 0],
        [1, 0, 0],
        [0, 1, 0],
      ] as const
    ).map((place) => space.toPhoto([...place]));
    // A look with a bevel is a solid thing, which would glow in a dim room if it were not dimmed. A drawing stays as it is.
    const isSolid = look.layers.some((layer) => 'paths' in layer && layer.isBevelled);
    const sitting = {
      surface,
      space,
      light: isSolid ? light : 1,
      pixelsPerMm: Math.max(...axes.map((end) => distance(origin, end))),
    };

    for (const layer of look.layers.filter((each) => isShown(each, step))) {
      const cutout = 'paths' in layer ? cutFlat(layer, sitting) : cutCurved(layer, sitting);
      if (!cutout) continue;
      if (isHidden(layer, cutout, sitting)) erase(cutout, meshContour(mesh, 'faceOval'));
      if ('curves' in layer && layer.isWithinFace) erase(cutout, meshContour(mesh, 'faceOval'), 'outside');
      const { sheet, area } = cutout;
      const opacity = (layer.opacity ?? 1) * (layer.isGuide ? 1 : strength);
      if (layer.blend === 'dye') {
        dye(surface, sheet, area, { opacity, light, gloss: layer.gloss === undefined ? 0 : (gloss ?? layer.gloss) });
      } else {
        surface.save();
        surface.resetTransform();
        surface.globalAlpha = opacity;
        surface.globalCompositeOperation = layer.blend === 'multiply' ? 'multiply' : 'source-over';
        surface.drawImage(sheet.canvas, area.x, area.y);
        surface.restore();
      }
      discard(sheet);
    }
  }
}
