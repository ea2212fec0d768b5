import type { PhotoView } from '@faceaura/tool-sdk';
import type { Photo } from '@faceaura/vision';
import { useLayoutEffect, useState } from 'react';

/** Gives a photo an address for as long as it is shown. */
export function usePhotoView(photo: Photo | undefined): PhotoView | undefined {
  const [view, setView] = useState<PhotoView>();
  useLayoutEffect(() => {
    if (!photo) return;
    const url = URL.createObjectURL(photo.blob);
    setView({ url, width: photo.width, height: photo.height });
    return () => {
      setView(undefined);
      URL.revokeObjectURL(url);
    };
  }, [photo]);
  return view;
}
