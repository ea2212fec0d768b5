import { boundingBox, distance, type Box } from '@faceaura/measure';
import { netInput, nets } from './face-api';
import type { Sampler } from './sampler';
import { apply, centreOf, cropToPhoto, type View } from './view';

export interface Detection {
  box: Box;
  score: number;
  /** The lean of the view in which it was found. */
  angle: number;
}

/** Low, because every candidate gets a closer look. */
const CANDIDATE_SCORE = 0.2;
const MOST_CANDIDATES = 24;
/** The closer look: the candidate spans this share of a small view, where the detector is at its best. */
const CLOSE_LOOK = { size: 128, share: 0.45, score: 0.5 };
/** Heads lean by up to 30° or so before the detector loses them. */
const LEANS = [0, -0.6, 0.6];
/** With a face this large, the first look would have found anyone else who is not a bystander. */
const PORTRAIT_SHARE = 0.22;
/** A face under this share of the largest one's size is in the background. */
const BYSTANDER_SHARE = 0.35;

export function sizeOf({ width, height }: Box): number {
  return Math.sqrt(width * height);
}

export function isSameFace(a: Box, b: Box): boolean {
  return distance(centreOf(a), centreOf(b)) < Math.max(sizeOf(a), sizeOf(b)) / 2;
}

async function detect(sampler: Sampler, view: View, size: number): Promise<Detection[]> {
  const image = sampler.tensor(view, size);
  try {
    const options = { inputSize: size, scoreThreshold: CANDIDATE_SCORE };
    const toPhoto = cropToPhoto(view, size);
    return (await nets.tinyFaceDetector.locateFaces(netInput([image]), options)).map(({ box, score }) => ({
      box: boundingBox([box.topLeft, box.topRight, box.bottomLeft, box.bottomRight].map((at) => apply(toPhoto, at))),
      score,
      angle: view.angle,
    }));
  } finally {
    image.dispose();
  }
}

async function lookCloser(sampler: Sampler, { box, angle }: Detection): Promise<Detection | undefined> {
  for (const lean of LEANS) {
    const view = { centre: centreOf(box), side: sizeOf(box) / CLOSE_LOOK.share, angle: angle + lean };
    const found = (await detect(sampler, view, CLOSE_LOOK.size)).find(
      (face) => face.score >= CLOSE_LOOK.score && isSameFace(face.box, box),
    );
    // A leaning view's box is looser than the first one.
    if (found) return lean === 0 ? found : { ...found, box };
  }
  return undefined;
}

/** The faces in a photo, largest first, without bystanders. Each further look is taken only if it is needed. */
export async function findFaces(sampler: Sampler): Promise<Detection[]> {
  const side = Math.max(sampler.width, sampler.height);
  const whole: View = { centre: { x: sampler.width / 2, y: sampler.height / 2 }, side, angle: 0 };
  const faces: Detection[] = [];

  async function look(view: View, size: number): Promise<void> {
    for (const candidate of (await detect(sampler, view, size)).slice(0, MOST_CANDIDATES)) {
      const isKnown = ({ box }: Detection): boolean => faces.some((face) => isSameFace(face.box, box));
      const face = isKnown(candidate) ? undefined : await lookCloser(sampler, candidate);
      if (face && !isKnown(face)) faces.push(face);
    }
    faces.sort((a, b) => sizeOf(b.box) - sizeOf(a.box));
  }

  await look(whole, 224);
  // A face that fills the frame needs a margin.
  if (faces.length === 0) await look({ ...whole, side: 2 * side }, 160);
  // Groups, and people far away.
  if (faces.length === 0 || sizeOf(faces[0].box) < PORTRAIT_SHARE * side) await look(whole, 608);
  // A photo that lost its orientation tag lies on its side or on its head.
  for (const quarter of [1, -1, 2]) {
    if (faces.length === 0) await look({ ...whole, angle: (quarter * Math.PI) / 2 }, 224);
  }
  return faces.filter(({ box }) => sizeOf(box) >= BYSTANDER_SHARE * sizeOf(faces[0].box));
}
