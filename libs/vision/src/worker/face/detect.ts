import { netInput, nets } from './face-api';
import type { Sampler } from './sampler';
import { apply, centreOf, cropToPhoto, type View } from './view';

/** Something that may be a face. The detector's boxes are loose, so it is only a place to look. */
export interface Candidate {
  view: View;
  score: number;
}

/** Low, because every candidate gets a closer look. */
const LEAST_SCORE = 0.2;

/** Runs the detector on a view drawn at `size` pixels, a multiple of 32. The best candidate comes first. */
export async function detect(sampler: Sampler, view: View, size: number): Promise<Candidate[]> {
  const image = sampler.tensor(view, size);
  try {
    const options = { inputSize: size, scoreThreshold: LEAST_SCORE };
    return (await nets.tinyFaceDetector.locateFaces(netInput([image]), options)).map(({ box, score }) => ({
      view: {
        centre: apply(cropToPhoto(view, size), centreOf(box)),
        side: (Math.sqrt(box.area) * view.side) / size,
        angle: view.angle,
      },
      score,
    }));
  } finally {
    image.dispose();
  }
}
