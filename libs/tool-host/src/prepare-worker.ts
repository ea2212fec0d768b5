import type { Scan } from '@faceaura/contract';
import type { Prepare } from '@faceaura/tool-sdk';

export interface Order {
  photo: Blob;
  scan: Scan;
  /** By their paths in the release. */
  files: [path: string, content: Blob][];
}

export type Answer = { share: number } | { prepared: unknown } | { error: unknown };

/** The host's half of a tool's worker. It is copied as text, so it can use nothing from this file. */
export function serve(load: () => Promise<{ default?: Prepare<unknown> }>): void {
  const answer = (message: Answer): void => postMessage(message);

  onmessage = async ({ data: { photo, scan, files } }: MessageEvent<Order>) => {
    self.fetch = async (request) => {
      const url = request instanceof Request ? request.url : String(request);
      const file = files.find(([path]) => url.endsWith(path));
      if (!file) throw new TypeError(`prepare can fetch only what it imports with ?url, and asked for ${url}`);
      return new Response(file[1]);
    };
    try {
      const [{ default: prepare }, picture] = await Promise.all([load(), createImageBitmap(photo)]);
      if (!prepare) throw new TypeError('src/prepare.ts must default-export a function.');
      const context = new OffscreenCanvas(scan.width, scan.height).getContext('2d', { willReadFrequently: true });
      if (!context) throw new Error('The browser gave no canvas.');
      context.drawImage(picture, 0, 0, scan.width, scan.height);
      const pixels = context.getImageData(0, 0, scan.width, scan.height);
      answer({ prepared: await prepare({ pixels, scan, onProgress: (share) => answer({ share }) }) });
    } catch (error) {
      answer({ error });
    }
  };
}
