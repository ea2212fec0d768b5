import { transfer, wrap, type Remote } from 'comlink';

/** The name under which the worker's script runs a second time, to do nothing but encode. */
export const ENCODER_NAME = 'encoder';

const JPEG = { type: 'image/jpeg', quality: 0.92 };

/** What the second worker exposes. */
export const encoderApi = {
  ping(): void {},

  async encode(picture: ImageBitmap): Promise<Blob> {
    const canvas = new OffscreenCanvas(picture.width, picture.height);
    const context = canvas.getContext('bitmaprenderer');
    if (!context) throw new Error('This browser cannot hand a bitmap to a canvas.');
    context.transferFromImageBitmap(picture);
    try {
      return await canvas.convertToBlob(JPEG);
    } finally {
      context.transferFromImageBitmap(null);
    }
  },
};

let starting: Promise<unknown> | undefined;
let encoder: Remote<typeof encoderApi> | undefined;

/** Chromium encodes on the thread that asks. Nothing waits for this second one: it is used once it has answered. */
export function startEncoder(): void {
  starting ??= (async () => {
    const worker = new Worker(location.href, { name: ENCODER_NAME });
    worker.addEventListener('error', (event) => event.preventDefault());
    const remote = wrap<typeof encoderApi>(worker);
    await remote.ping();
    encoder = remote;
  })().catch(() => undefined);
}

/** Encodes the canvas as JPEG while `meanwhile` runs, which must not draw on it. */
export async function encodeDuring<Value>(
  canvas: OffscreenCanvas,
  meanwhile: () => Promise<Value>,
): Promise<[Blob, Value]> {
  const encodeHere = (): Promise<Blob> => canvas.convertToBlob(JPEG);
  if (!encoder) return [await encodeHere(), await meanwhile()];
  const picture = await createImageBitmap(canvas);
  return Promise.all([encoder.encode(transfer(picture, [picture])).catch(encodeHere), meanwhile()]);
}
