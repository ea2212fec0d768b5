// Chromium encodes on the thread that asks, and takes as long as the search for the face. So a second worker, made of
// this same script, encodes the photo's copy meanwhile.
import { transfer, wrap } from 'comlink';
import type { WorkerApi } from '../../worker-api';

const JPEG_QUALITY = 0.92;

type Encoder = (canvas: OffscreenCanvas) => Promise<Blob>;

let encoder: Encoder | undefined;

export function encode(canvas: OffscreenCanvas): Promise<Blob> {
  return canvas.convertToBlob({ type: 'image/jpeg', quality: JPEG_QUALITY });
}

function startEncoder(): Encoder {
  const worker = new Worker(self.location.href, { name: 'encoder' });
  const api = wrap<WorkerApi>(worker);
  let hasStarted = false;
  void api.start().then(() => (hasStarted = true));
  return async (canvas) => {
    if (!hasStarted) return encode(canvas);
    const picture = await createImageBitmap(canvas);
    return api.encode(transfer(picture, [picture]));
  };
}

/** Ask for it early. Until the second worker has started, this one does the work. */
export function sharedEncoder(): Encoder {
  return (encoder ??= startEncoder());
}
