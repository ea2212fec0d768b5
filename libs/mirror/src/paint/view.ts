import { boundingBox, clamp, faceFrame, lookSpace, type Box, type DepthPoint } from '@faceaura/measure';
import type { Look } from '@faceaura/tool-sdk';

/**
 * In face widths: the side of a square that holds it, and how far the square's middle lies below the eyes.
 * In a tightly cropped photo a view shrinks to stay inside, but to no less than the share `least`: hair needs its room.
 */
const FRAMINGS = {
  face: { side: 1.7, drop: 0.14, least: 0 },
  head: { side: 2.6, drop: 0.04, least: 0.92 },
  liveFace: { side: 2, drop: 0.14, least: 0 },
  liveHead: { side: 2.6, drop: 0.04, least: 0 },
};
/** The room around a close-up, as a share of what it holds, and its least width in face widths. */
const CLOSE_UP = { grow: 1.3, least: 0.7 };

export type Framing = keyof typeof FRAMINGS;
type Size = Pick<Box, 'width' | 'height'>;

/** The part of a picture that shows the face, `aspect` times as wide as high. */
export function viewOf(mesh: readonly DepthPoint[], framing: Framing, picture?: Size, aspect = 1): Box {
  const { side, drop, least } = FRAMINGS[framing];
  const { toPhoto, pixelsPerUnit } = faceFrame(mesh);
  const wanted = (side * pixelsPerUnit) / Math.sqrt(Math.min(1, aspect));
  const fitting = picture ? Math.min(picture.height, picture.width / aspect) : wanted;
  const height = clamp(fitting, wanted * least, wanted);
  const width = height * aspect;
  const middle = toPhoto({ x: 0, y: drop, z: 0.1 });
  const start = (centre: number, size: number, room = 0): number =>
    Math.floor(size) > room ? centre - size / 2 : clamp(centre - size / 2, 0, Math.max(0, room - size));
  return { x: start(middle.x, width, picture?.width), y: start(middle.y, height, picture?.height), width, height };
}

/** The part that a look's curves cover, if it has nothing else. */
export function closeUpOf(
  mesh: readonly DepthPoint[],
  { layers, pupilDistance }: Look,
  aspect: number,
): Box | undefined {
  if (layers.some((layer) => 'paths' in layer)) return undefined;
  const frame = faceFrame(mesh);
  const places = layers.flatMap((layer) => ('curves' in layer ? layer.curves.flat() : []));
  const box = boundingBox(places.map(lookSpace(frame, pupilDistance).toPhoto));
  const width = Math.max(
    CLOSE_UP.grow * Math.max(box.width, box.height * aspect),
    CLOSE_UP.least * frame.pixelsPerUnit,
  );
  const height = width / aspect;
  return { x: box.x + (box.width - width) / 2, y: box.y + (box.height - height) / 2, width, height };
}

/** The mesh on a surface `width` pixels wide that shows this view. */
export function inView(mesh: readonly DepthPoint[], view: Box, width: number): DepthPoint[] {
  const scale = width / view.width;
  return mesh.map(({ x, y, z }) => ({ x: (x - view.x) * scale, y: (y - view.y) * scale, z: z * scale }));
}
