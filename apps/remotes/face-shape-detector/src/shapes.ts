import type { Analysis } from '@faceaura/tool-sdk';

/** The shapes that the classifier has labelled examples of. */
export const LABELLED_SHAPES = ['oval', 'round', 'square', 'oblong', 'heart'] as const;

export const SHAPES = [...LABELLED_SHAPES, 'diamond', 'triangle'] as const;

export type LabelledShape = (typeof LABELLED_SHAPES)[number];
export type Shape = (typeof SHAPES)[number];

export function isShape(value: unknown): value is Shape {
  return SHAPES.includes(value as Shape);
}

/** The shape that a report's advice is for. */
export function advisedShape({ traits, verdict }: Analysis): Shape {
  return [traits?.adviceFor, verdict].find(isShape) ?? SHAPES[0];
}
