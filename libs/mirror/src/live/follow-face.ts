import type { DepthPoint } from '@faceaura/measure';
import { createFrameReader } from '@faceaura/uploader';
import type { Vision } from '@faceaura/vision';
import { lightOn } from '../paint/light';
import { newSheet } from '../paint/sheet';
import type { Reflection } from '../reflect';
import { eased, lookingAhead, steadied } from './steady';

/** A frame's longer side, in pixels. */
const MOST_SIDE = 960;
/** Few cameras give frames more often. */
const FRAME_MS = 30;
/** The share of the way that the view and the light go in a frame. Both should change too slowly to be noticed. */
const EASE = 0.05;

export interface Following {
  video: HTMLVideoElement;
  vision: Pick<Vision, 'track'>;
  isMirrored: boolean;
  /** The photo's mesh. */
  resting?: readonly DepthPoint[];
  signal: AbortSignal;
}

/** Gives each frame with its own mesh, so that paint never trails the face. The receiver closes the frame's image. */
export async function followFace(following: Following, onFrame: (reflection: Reflection) => void): Promise<void> {
  const { video, vision, isMirrored, resting, signal } = following;
  const readFrame = createFrameReader(video);
  const sheet = newSheet(1, 1);
  let [tracked, steady, followed]: Reflection['mesh'][] = [];
  let light: number | undefined;

  while (!signal.aborted) {
    const due = new Promise((done) => setTimeout(done, FRAME_MS));
    const frame = await readFrame();
    if (signal.aborted) return;
    const scale = Math.min(1, MOST_SIDE / Math.max(video.videoWidth, video.videoHeight));
    const [width, height] = [video.videoWidth, video.videoHeight].map((side) => Math.round(side * scale) || 1);
    // A phone that is turned changes the size.
    if (sheet.canvas.width !== width || sheet.canvas.height !== height) Object.assign(sheet.canvas, { width, height });
    sheet.drawImage(frame, 0, 0, width, height);
    if (steady) light = light === undefined ? lightOn(sheet, steady) : light + (lightOn(sheet, steady) - light) * EASE;
    const image = sheet.canvas.transferToImageBitmap();

    tracked = await vision.track(image, tracked);
    if (signal.aborted) return image.close();
    steady = tracked && steadied(steady, tracked);
    if (steady) followed = followed ? eased(followed, steady, () => EASE) : steady;
    onFrame({ image, mesh: steady && lookingAhead(steady, resting), live: { followed, light, isMirrored } });
    await due;
  }
}
