import type { Advice } from '@faceaura/tool-sdk';

export type Drawings = Pick<Advice, 'illustration' | 'sideIllustration'>;

const drawn = new Map<string, unknown>();

/** Dragging a guide analyses the photo many times a second, and a drawing has a few thousand points. */
export function drawOnce<Drawing>(key: unknown[], draw: () => Drawing): Drawing {
  if (!drawn.has(key.join())) drawn.set(key.join(), draw());
  return drawn.get(key.join()) as Drawing;
}
