import { PhotoCrop, type PhotoCropProps } from '@faceaura/ui';
import type { ReactElement } from 'react';

export function Thumbnail({ photo }: Pick<PhotoCropProps, 'photo'>): ReactElement {
  return <PhotoCrop photo={photo} resolution={240} className="size-16 shrink-0 sm:size-24" />;
}
