import { useBitmap } from '@faceaura/ui';
import type { MirrorProps } from '@faceaura/uploader';
import { useMemo } from 'react';
import type { Reflection } from './reflect';

export type Sitter = Partial<Pick<MirrorProps, 'scan' | 'photo' | 'outline'>>;

/** The photo once it is decoded, or without one, the line drawing. */
export function useStill({ scan, photo, outline }: Sitter): Reflection | undefined {
  const image = useBitmap(photo && (photo.blob ?? photo.url));
  const mesh = scan?.face?.mesh;
  const isReady = photo ? image !== undefined : outline !== undefined;
  return useMemo(() => (mesh && isReady ? { image, outline, mesh } : undefined), [image, outline, mesh, isReady]);
}
