import { between, point68, type PhotoPoint } from '@faceaura/measure';
import { nets, runOnViews } from './face-api';
import { sizeOf, type Detection } from './find-faces';
import { MIRRORED_68 } from './mirror-order';
import type { Sampler } from './sampler';
import { angleOf, apply, centreOf, cropToPhoto, viewAround, withMirror, type View } from './view';

/** The network was trained on crops that leave about this much room around the points. */
const ROOM = 1.25;

function place(sampler: Sampler, views: View[]): PhotoPoint[][] {
  return runOnViews(sampler, views, (input) => nets.faceLandmark68Net.runNet(input)).map((shares, row) => {
    const toPhoto = cropToPhoto(views[row], 1);
    return MIRRORED_68.map((mirrored, index) => {
      const from = views[row].mirrored ? mirrored : index;
      return apply(toPhoto, { x: shares[2 * from], y: shares[2 * from + 1] });
    });
  });
}

export function leanOf68(points: readonly PhotoPoint[]): number {
  return angleOf(point68(points, 'rightEyeOuter'), point68(points, 'leftEyeOuter'));
}

/** Places the points once to learn the head's lean and size, then again on a level crop and its mirror image. */
export function placePoints68(sampler: Sampler, { box, angle }: Detection): PhotoPoint[] {
  const [rough] = place(sampler, [{ centre: centreOf(box), side: sizeOf(box), angle }]);
  const [direct, mirrored] = place(sampler, withMirror(viewAround(rough, leanOf68(rough), ROOM)));
  return direct.map((point, index) => between(point, mirrored[index]));
}
