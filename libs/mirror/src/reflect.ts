import { meshPoint, onceForEach, SIDES, type Box, type DepthPoint } from '@faceaura/measure';
import type { Stroke } from '@faceaura/tool-sdk';
import { lightOn } from './paint/light';
import { paintLooks, type Worn } from './paint/paint-looks';
import { discard, newSheet, type Surface } from './paint/sheet';
import { closeUpOf, inView, viewOf } from './paint/view';

/** What stands before the mirror: the photo, its line drawing, or one frame of the camera. */
export interface Reflection {
  image?: ImageBitmap;
  outline?: readonly Stroke[];
  mesh?: readonly DepthPoint[];
  live?: {
    /** The mesh that the view follows, a good way behind the head. */
    followed?: readonly DepthPoint[];
    light?: number;
    isMirrored: boolean;
  };
}

/** For the benchmark: each live frame, with the two points on which lenses are centred. */
const FRAME_MARK = 'faceaura:mirror';
const PAPER = { ground: '#f1ebdf', line: '#645d52' };
/** The shape of the picture on a card. */
const SNAPSHOT = { width: 1120, height: 1360, quality: 0.93 };

function viewFor({ image, mesh, live }: Reflection, worn: readonly Worn[], aspect: number, holdsHead: boolean): Box {
  if (live?.followed) return viewOf(live.followed, holdsHead ? 'liveHead' : 'liveFace', image, aspect);
  if (mesh) {
    const taught = worn.find(({ step }) => step !== undefined);
    return (taught && closeUpOf(mesh, taught.look, aspect)) ?? viewOf(mesh, holdsHead ? 'head' : 'face', image, aspect);
  }
  const { width = 1, height = 1 } = image ?? {};
  const shown = Math.min(height, width / aspect);
  return { x: (width - shown * aspect) / 2, y: (height - shown) / 2, width: shown * aspect, height: shown };
}

export function needsHead(worn: readonly Worn[]): boolean {
  return worn.some(({ look }) => look.view === 'head');
}

/** Fills the surface with the face and what it wears. A bare face is framed as it would be with the looks on. */
export function reflect(
  surface: Surface,
  reflection: Reflection,
  worn: readonly Worn[],
  { isBare = false, holdsHead = needsHead(worn) } = {},
): void {
  const { image, outline = [], mesh, live } = reflection;
  const { width, height } = surface.canvas;
  const view = viewFor(reflection, worn, width / height, holdsHead);
  const scale = width / view.width;

  surface.save();
  surface.fillStyle = PAPER.ground;
  if (!live) surface.fillRect(0, 0, width, height);
  surface.setTransform(scale, 0, 0, scale, -view.x * scale, -view.y * scale);
  surface.imageSmoothingQuality = scale < 0.5 ? 'medium' : 'low';
  if (image) surface.drawImage(image, 0, 0);
  Object.assign(surface, { strokeStyle: PAPER.line, lineWidth: view.width / 300, lineCap: 'round' });
  for (const { path } of image ? [] : outline) surface.stroke(new Path2D(path));
  surface.restore();

  if (!mesh || isBare) return;
  const shown = inView(mesh, view, width);
  paintLooks(surface, shown, worn, live?.light ?? (image ? lightIn(image, mesh) : 1));
  if (!live) return;
  performance.clearMarks(FRAME_MARK);
  performance.mark(FRAME_MARK, { detail: SIDES.map((side) => meshPoint(shown, `${side}Pupil`)) });
}

/** Read from the whole face, since a close-up of the lips has no eyes in it. */
const lightIn = onceForEach((image: ImageBitmap, mesh: readonly DepthPoint[]): number => {
  const sheet = newSheet(400, 400);
  const view = viewOf(mesh, 'face');
  const scale = sheet.canvas.width / view.width;
  sheet.drawImage(image, -view.x * scale, -view.y * scale, image.width * scale, image.height * scale);
  const light = lightOn(sheet, inView(mesh, view, sheet.canvas.width));
  discard(sheet);
  return light;
});

export interface Snapshot {
  blob: Blob;
  width: number;
  height: number;
}

/** The picture as the visitor sees it, as a file without metadata. */
export async function snapshotOf(reflection: Reflection, worn: readonly Worn[]): Promise<Snapshot> {
  const { width, height, quality } = SNAPSHOT;
  const sheet = newSheet(width, height);
  reflect(sheet, reflection, worn);
  if (reflection.live?.isMirrored) {
    sheet.scale(-1, 1);
    sheet.drawImage(sheet.canvas, -width, 0);
  }
  const blob = await sheet.canvas.convertToBlob({ type: 'image/jpeg', quality });
  discard(sheet);
  return { blob, width, height };
}
