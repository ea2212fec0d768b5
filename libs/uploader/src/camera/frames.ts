import type { Subject } from '../types';

/** Width over height of the part of the picture that is shown, judged and kept: the middle. */
export const ASPECT: Record<Subject, number> = { face: 1, body: 3 / 4 };

/** A well-framed person then has about as many pixels as the models and the checks can use. */
const GUIDANCE_HEIGHT: Record<Subject, number> = { face: 540, body: 400 };
/** An odd count has a middle. In dim light a camera gives a new frame only every 67 ms. */
const BURST = { frames: 5, gapMs: 80, jpegQuality: 0.95 };

export function pause(milliseconds: number): Promise<void> {
  return new Promise((done) => setTimeout(done, milliseconds));
}

/** The camera's picture as it is, never mirrored: a report's left must be the person's left. */
function draw(
  video: HTMLVideoElement,
  subject: Subject,
  mostHeight = Infinity,
  frame: CanvasImageSource = video,
): OffscreenCanvas {
  const { videoWidth, videoHeight } = video;
  const height = Math.min(videoHeight, videoWidth / ASPECT[subject]);
  const width = height * ASPECT[subject];
  const scale = Math.min(1, mostHeight / height);
  const canvas = new OffscreenCanvas(Math.round(width * scale), Math.round(height * scale));
  const [left, top] = [(videoWidth - width) / 2, (videoHeight - height) / 2];
  canvas.getContext('2d')?.drawImage(frame, left, top, width, height, 0, 0, canvas.width, canvas.height);
  return canvas;
}

export function smallFrame(video: HTMLVideoElement, subject: Subject, frame: CanvasImageSource): ImageBitmap {
  return draw(video, subject, GUIDANCE_HEIGHT[subject], frame).transferToImageBitmap();
}

export async function takeBurst(video: HTMLVideoElement, subject: Subject, signal: AbortSignal): Promise<Blob[]> {
  const frames = [draw(video, subject)];
  while (frames.length < BURST.frames) {
    await pause(BURST.gapMs);
    signal.throwIfAborted();
    frames.push(draw(video, subject));
  }
  // A phone that is turned meanwhile may change the size, and a median needs one.
  const alike = frames.filter(({ width }) => width === frames[0].width);
  return Promise.all(alike.map((frame) => frame.convertToBlob({ type: 'image/jpeg', quality: BURST.jpegQuality })));
}
