import type { FaceScan, Finding, Patch, Scan } from '@faceaura/contract';
import { faceFrame } from '../face/face-frame';
import { meshContour, meshPoint, SIDES, type PointName, type Side } from '../face/landmarks';
import { mean, median } from '../numbers';
import { onceForEach } from '../once-for-each';
import { between, distance, type DepthPoint } from '../point';
import { coverOf } from './cover';
import { logLight, lumaAt, toPatch, type PatchPoint } from '../patch-pixels';

/** Why the irises cannot be measured, or `seen`. */
export type Irises = 'seen' | 'shut' | 'covered';

/** Height over width. The narrowest open eye in the London Set has an aspect of 0.18. */
const SHUT_ASPECT = 0.15;
/**
 * The mesh draws an open eye on a shut lid, but then finds no iris that is darker than the white beside it. Between
 * these aspects, an open eye needs the more of that contrast the narrower it is. London's have 0.37 and more.
 */
const OPEN = { aspect: 0.28, perContrast: 0.2 };
/** In eye widths from the pupil. */
const IRIS = { within: 0.15, clearOf: 0.18 };
/** London's bare noses reach 0.12. Of the FairFace faces above this, three in four wear glasses (model-labelled). */
const BRIDGE_CONTRAST = 0.22;
/** The contrasts above were measured with this in place of `DARK_NOISE`. */
const EYE_NOISE = 10;

/** An eye is some 30 pixels wide in the patch, so the nearest pixel is not near enough. */
function lightAt(patch: Patch, { x, y }: PatchPoint): number {
  const [across, down] = [(x - 0.5) % 1, (y - 0.5) % 1];
  const row = (at: number): number => (1 - across) * lumaAt(patch, x - 0.5, at) + across * lumaAt(patch, x + 0.5, at);
  return logLight((1 - down) * row(y - 0.5) + down * row(y + 0.5), EYE_NOISE);
}

function isShut(patch: Patch, mesh: readonly DepthPoint[], side: Side): boolean {
  const at = (name: PointName): PatchPoint => toPatch(patch, meshPoint(mesh, name));
  const width = distance(at(`${side}EyeOuter`), at(`${side}EyeInner`));
  const aspect = distance(at(`${side}EyeTop`), at(`${side}EyeBottom`)) / width;
  if (aspect < SHUT_ASPECT) return true;

  const lids = (['Upper', 'Lower'] as const).map((lid) =>
    meshContour(mesh, `${side}${lid}Lid`).map((point) => toPatch(patch, point)),
  );
  // Four columns between each two points of the lids, leaving out the corners.
  const columns = Array.from({ length: 25 }, (_, column) => {
    const from = 1 + Math.floor(column / 4);
    const [top, bottom] = lids.map((lid) => between(lid[from], lid[from + 1], (column % 4) / 4));
    const light = mean([0.4, 0.55, 0.7].map((share) => lightAt(patch, between(top, bottom, share))));
    return { offset: (top.x - at(`${side}Pupil`).x) / width, light };
  });
  const lights = (isIn: (offset: number) => boolean): number[] =>
    columns.filter(({ offset }) => isIn(offset)).map(({ light }) => light);
  const iris = median(lights((offset) => Math.abs(offset) < IRIS.within));
  const whites = [-1, 1].map((way) => Math.max(iris, ...lights((offset) => way * offset > IRIS.clearOf)));
  return aspect + OPEN.perContrast * (mean(whites) - iris) < OPEN.aspect;
}

/** Whether both irises show. Nothing may be scaled from one that does not. It needs a mesh to tell a shut eye. */
export const irisesOf = onceForEach((face: FaceScan): Irises => {
  const { patch, mesh } = face;
  const cover = coverOf(face).eyes;
  if (mesh && SIDES.some((side) => isShut(patch, mesh, side)) && !(cover !== 'clear' && seemsToWearGlasses(face))) {
    return 'shut';
  }
  return cover === 'clear' ? 'seen' : 'covered';
});

/** Looks for a frame's bridge: a sharp line right across the top of the nose. */
export function seemsToWearGlasses({ patch, mesh }: FaceScan): boolean {
  if (!mesh) return false;
  const { point, toPhoto } = faceFrame(mesh);
  const { z } = point('nasion');
  const columns = [-0.018, 0, 0.018].map((x) =>
    Array.from({ length: 22 }, (_, row) => lightAt(patch, toPatch(patch, toPhoto({ x, y: 0.007 * (row - 10), z })))),
  );
  const stepAt = (column: number[], row: number): number =>
    Math.max(Math.abs(column[row + 2] - column[row]), Math.abs(column[row + 3] - column[row + 1]));
  return columns[0].slice(3).some((_, row) => columns.every((column) => stepAt(column, row) > BRIDGE_CONTRAST));
}

/** `eyes-closed`, for a tool that measures the eyes or from them. `checkCover` tells of covered ones. */
export function checkEyesOpen({ face }: Scan, severity: Finding['severity']): Finding[] {
  return face && irisesOf(face) === 'shut' ? [{ code: 'eyes-closed', severity }] : [];
}
