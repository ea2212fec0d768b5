// For each point, the index of the point that takes its place in a mirror image.

function countDown(from: number, to: number): number[] {
  return Array.from({ length: from - to + 1 }, (_, step) => from - step);
}

// prettier-ignore
export const MIRRORED_68: readonly number[] = [
  ...countDown(16, 0), ...countDown(26, 17), 27, 28, 29, 30, ...countDown(35, 31),
  ...countDown(45, 42), 47, 46, ...countDown(39, 36), 41, 40,
  ...countDown(54, 48), ...countDown(59, 55), ...countDown(64, 60), ...countDown(67, 65),
];

const MESH_MIDLINE = [
  0, 1, 2, 4, 5, 6, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 94, 151, 152, 164, 168, 175, 195, 197, 199, 200,
];
const FIRST_LEFT_POINT = 248;
const IRISES = [473, 476, 475, 474, 477, 468, 471, 470, 469, 472];

/** The mesh lists the midline and the right side first, then the left side in the same order, then the irises. */
function mirroredMesh(): number[] {
  const firstPart = Array.from({ length: FIRST_LEFT_POINT }, (_, index) => index);
  const right = firstPart.filter((index) => !MESH_MIDLINE.includes(index));
  const partners = firstPart.map((index) =>
    MESH_MIDLINE.includes(index) ? index : FIRST_LEFT_POINT + right.indexOf(index),
  );
  return [...partners, ...right, ...IRISES];
}

export const MIRRORED_MESH: readonly number[] = mirroredMesh();
