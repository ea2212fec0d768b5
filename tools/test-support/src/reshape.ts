import { meshIndices, type ContourName, type PhotoPoint, type Scan } from '@faceaura/measure';

/** The same scan with the mesh points of some contours moved. The pixels stay as they were. */
export function reshape(scan: Scan, contours: ContourName[], move: (point: PhotoPoint) => Partial<PhotoPoint>): Scan {
  const { face } = scan;
  if (!face?.mesh) throw new Error('Only a scan with a mesh can be reshaped.');
  const moved = new Set(contours.flatMap(meshIndices));
  const mesh = face.mesh.map((point, index) => (moved.has(index) ? { ...point, ...move(point) } : point));
  return { ...scan, face: { ...face, mesh } };
}

/** The same face, as if the photo were enlarged, turned by `radians` and shifted. */
export function reframe(scan: Scan, scale: number, radians: number, shift: number): Scan {
  const { face } = scan;
  if (!face?.mesh) throw new Error('Only a scan with a mesh can be reframed.');
  const [cos, sin] = [scale * Math.cos(radians), scale * Math.sin(radians)];
  const turn = (x: number, y: number, by = 0): [number, number] => [x * cos - y * sin + by, x * sin + y * cos + by];
  const [a, b, c, d, e, f] = face.patch.toPhoto;
  const mesh = face.mesh.map((point) => {
    const [x, y] = turn(point.x, point.y, shift);
    return { x, y, z: point.z * scale };
  });
  const toPhoto = [...turn(a, b), ...turn(c, d), ...turn(e, f, shift)] as const;
  return { ...scan, face: { ...face, mesh, patch: { ...face.patch, toPhoto } } };
}
