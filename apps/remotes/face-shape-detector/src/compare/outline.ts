import { curvePath, faceEdge, type FaceFrame } from '@faceaura/measure';

/** Half an outline, from the hairline down to the chin, as [x, y] in face widths from between the eyes. */
export type HalfOutline = number[][];

/** On the 100 × 100 grid. It leaves room for the highest hairline that the guide allows. */
const GRID = { faceWidth: 56, eyeLevel: 45 };

/** The two sides of the face are averaged, since a shape is the same in a mirror. */
export function halfOutline(frame: FaceFrame, hairlineHeight: number): HalfOutline {
  const edge = faceEdge(frame, hairlineHeight);
  return edge.slice(0, edge.length / 2 + 1).map((left, index) => {
    const right = edge[(edge.length - index) % edge.length];
    return [(left.x - right.x) / 2, (left.y + right.y) / 2];
  });
}

export function outlinePath(half: HalfOutline): string {
  const mirrored = half.slice(1, -1).map(([x, y]) => [-x, y]);
  return curvePath(
    [...half, ...mirrored.toReversed()].map(([x, y]) => ({
      x: 50 + x * GRID.faceWidth,
      y: GRID.eyeLevel + y * GRID.faceWidth,
    })),
    { closed: true },
  );
}
