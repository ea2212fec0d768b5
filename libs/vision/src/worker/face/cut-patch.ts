import { leanOf68, between, distance, point68, type Patch, type PhotoPoint } from '@faceaura/measure';
import type { Sampler } from './sampler';
import { cropToPhoto } from './view';

/** The eyes lie at the patch's centre, which leaves more than a face's width above them for the hair. */
const PATCH = { width: 256, height: 320, faceWidth: 144 };
/** A usual face's width over its length below the eyes. It sizes a turned head, which looks narrow. */
const WIDTH_PER_LOWER_FACE = 1.15;

export function cutPatch(sampler: Sampler, points: readonly PhotoPoint[]): Patch {
  const { width, height } = PATCH;
  const centre = between(point68(points, 'rightEyeOuter'), point68(points, 'leftEyeOuter'));
  const faceWidth = Math.max(
    distance(point68(points, 'rightCheekbone'), point68(points, 'leftCheekbone')),
    WIDTH_PER_LOWER_FACE * distance(centre, point68(points, 'chin')),
  );
  const view = { centre, side: (faceWidth * width) / PATCH.faceWidth, angle: leanOf68(points) };
  const toPhoto = cropToPhoto(view, width, height);
  return { width, height, pixels: sampler.crop(toPhoto, width, height), toPhoto };
}
