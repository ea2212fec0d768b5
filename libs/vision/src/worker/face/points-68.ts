import { between, distance, leanOf68, mean, type PhotoPoint } from '@faceaura/measure';
import { nets, runOnViews } from './face-api';
import { MIRRORED_68 } from './mirror-order';
import type { Sampler } from './sampler';
import { apply, cropToPhoto, viewAround, withMirror, type View } from './view';

/** The network was trained on crops that leave about this much room around the points. */
const ROOM = 1.25;
/** Points that move by more than this share of the crop started from a poor one, and get another pass. */
const SETTLED = 0.025;

function place(sampler: Sampler, views: View[]): PhotoPoint[][] {
  return runOnViews(sampler, views, (input) => nets.faceLandmark68Net.runNet(input)).map((shares, row) => {
    const toPhoto = cropToPhoto(views[row], 1);
    return MIRRORED_68.map((mirrored, index) => {
      const from = views[row].mirrored ? mirrored : index;
      return apply(toPhoto, { x: shares[2 * from], y: shares[2 * from + 1] });
    });
  });
}

export interface Points68 {
  points: PhotoPoint[];
  /** How far the mirror image's points lie from the photo's own, as a share of the crop. On a face they agree. */
  disagreement: number;
}

function meanGap(a: readonly PhotoPoint[], b: PhotoPoint[]): number {
  return mean(a.map((point, index) => distance(point, b[index])));
}

/** Half the work of `refine`, with no way to tell whether the crop still holds a face. */
export function refineOnce(sampler: Sampler, rough: readonly PhotoPoint[]): PhotoPoint[] {
  return place(sampler, [viewAround(rough, leanOf68(rough), ROOM)])[0];
}

/** Places the points on a level crop around rough ones, and on its mirror image. */
export function refine(sampler: Sampler, rough: readonly PhotoPoint[]): Points68 & { moved: number } {
  const view = viewAround(rough, leanOf68(rough), ROOM);
  const [direct, mirrored] = place(sampler, withMirror(view));
  const points = direct.map((point, index) => between(point, mirrored[index]));
  return { points, disagreement: meanGap(direct, mirrored) / view.side, moved: meanGap(rough, points) / view.side };
}

/** Places the points once to learn the head's lean and size, then again on a level crop and its mirror image. */
export function placePoints68(sampler: Sampler, start: View): Points68 {
  const refined = refine(sampler, place(sampler, [start])[0]);
  return refined.moved > SETTLED ? refine(sampler, refined.points) : refined;
}
