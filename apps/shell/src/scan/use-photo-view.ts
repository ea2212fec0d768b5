import type { PhotoView } from '@faceaura/tool-sdk';
import type { Photo } from '@faceaura/vision';
import { useLayoutEffect, useState } from 'react';

/** An image that has only just been given the address must not find it gone. */
const LINGER_MS = 2000;

/** Gives a photo an address for as long as it is shown. */
export function usePhotoView(photo: Photo | undefined): PhotoView | undefined {
  const [view, setView] = useState<PhotoView>();
  useLayoutEffect(() => {
    if (!photo) return;
    const url = URL.createObjectURL(photo.blob);
    setView({ url, width: photo.width, height: photo.height });
    return () => {
      setView(undefined);
      setTimeout(() => URL.revokeObjectURL(url), LINGER_MS);
    };
  }, [photo]);
  return view;
}
