import { useEffect, useState } from 'react';

interface Decoded {
  bitmap: Promise<ImageBitmap | undefined>;
  users: number;
}

const decoded = new Map<Blob, Decoded>();

/** The blob's pixels, decoded off the page's thread and once for all who show it. They are freed when the last has gone. */
export function useBitmap(blob: Blob): ImageBitmap | undefined {
  const [shown, setShown] = useState<{ blob: Blob; bitmap?: ImageBitmap }>();

  useEffect(() => {
    const entry = decoded.get(blob) ?? { bitmap: createImageBitmap(blob).catch(() => undefined), users: 0 };
    decoded.set(blob, entry);
    entry.users += 1;
    let isWanted = true;
    void entry.bitmap.then((bitmap) => isWanted && setShown({ blob, bitmap }));

    return () => {
      isWanted = false;
      // Counted down later, so that a page that replaces this one finds the pixels still here.
      void entry.bitmap.then((bitmap) => {
        entry.users -= 1;
        if (entry.users > 0) return;
        decoded.delete(blob);
        bitmap?.close();
      });
    };
  }, [blob]);

  return shown?.blob === blob ? shown.bitmap : undefined;
}
