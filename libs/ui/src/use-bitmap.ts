import { useEffect, useState } from 'react';

/** A file, or its address. */
type Source = Blob | string;

interface Decoded {
  bitmap: Promise<ImageBitmap | undefined>;
  users: number;
}

const decoded = new Map<Source, Decoded>();

async function decode(source: Source): Promise<ImageBitmap> {
  if (typeof source !== 'string') return createImageBitmap(source);
  const image = Object.assign(new Image(), { src: source });
  await image.decode();
  return createImageBitmap(image);
}

/** A picture's pixels, decoded once for all who show it. They are freed when the last has gone. */
export function useBitmap(source?: Source): ImageBitmap | undefined {
  const [shown, setShown] = useState<{ source: Source; bitmap?: ImageBitmap }>();

  useEffect(() => {
    if (!source) return;
    const entry = decoded.get(source) ?? { bitmap: decode(source).catch(() => undefined), users: 0 };
    decoded.set(source, entry);
    entry.users += 1;
    let isWanted = true;
    void entry.bitmap.then((bitmap) => isWanted && setShown({ source, bitmap }));

    return () => {
      isWanted = false;
      // Counted down later, so that a page that replaces this one finds the pixels still here.
      void entry.bitmap.then((bitmap) => {
        entry.users -= 1;
        if (entry.users > 0) return;
        decoded.delete(source);
        bitmap?.close();
      });
    };
  }, [source]);

  return shown?.source === source ? shown?.bitmap : undefined;
}
