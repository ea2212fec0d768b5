import type { OnProgress } from '../../worker-api';
import { bytesOf, downloadAll, importVerified } from '../download/downloads';

/** Decodes with libheif, which applies the file's rotation. It is under the LGPL, and stays in files of its own. */
export async function decodeHeic(bytes: Uint8Array, onProgress: OnProgress): Promise<ImageBitmap | undefined> {
  await downloadAll(['libheif.js', 'libheif.wasm'], onProgress);
  onProgress({ stage: 'reading' });
  const { default: createLibheif } = await importVerified(
    'libheif.js',
    () => import(/* webpackChunkName: "libheif" */ 'libheif-js/libheif-wasm/libheif.js'),
  );
  // A wasm heap never shrinks, so each photo gets an instance that can be collected afterwards.
  const { HeifDecoder } = createLibheif({ wasmBinary: await bytesOf('libheif.wasm') });
  const images = new HeifDecoder().decode(bytes);
  const image = images.find((candidate) => candidate.is_primary()) ?? images.at(0);
  if (!image) return undefined;

  const decoded = await new Promise<ImageData | null>((done) =>
    image.display(new ImageData(image.get_width(), image.get_height()), done),
  );
  return decoded ? createImageBitmap(decoded) : undefined;
}
