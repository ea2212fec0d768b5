import { distance, jointCentre, type BodyScan, type Box, type Joint, type Mask } from '@faceaura/measure';
import type { Landmark, MPMask, PoseLandmarker } from '@mediapipe/tasks-vision';
import { alignWidth } from './working-copy';

interface Size {
  width: number;
  height: number;
}

/** The detector sees 224 pixels, and misses someone far away. These parts of the photo are tried in turn, as shares. */
const WINDOWS: readonly Box[] = [
  { x: 0, y: 0, width: 1, height: 1 },
  { x: 0.2, y: 0.2, width: 0.6, height: 0.6 },
  { x: 0.2, y: 0.4, width: 0.6, height: 0.6 },
];

function torsoLength(joints: readonly Joint[]): number {
  return distance(jointCentre(joints, 'shoulder'), jointCentre(joints, 'hip'));
}

/**
 * `seen` is in shares of `area`. Its own depths are too wild to tell a turn, so those of the metric pose replace them.
 * The build blanks every output that is not read here: see `unread-outputs.ts`.
 */
function toJoints(seen: Landmark[], metric: Landmark[], area: Box): Joint[] {
  const flat = seen.map(({ x, y, visibility }) => ({
    x: area.x + x * area.width,
    y: area.y + y * area.height,
    z: 0,
    visibility,
  }));
  const pixelsPerMetre = torsoLength(flat) / torsoLength(metric);
  return flat.map((joint, index) => ({ ...joint, z: metric[index].z * pixelsPerMetre }));
}

function toMask(found: MPMask, window: Box, { width, height }: Size): Mask {
  const shares = found.getAsFloat32Array();
  const values = new Uint8Array(width * height);
  for (let index = 0; index < shares.length; index++) {
    const row = window.y + Math.floor(index / window.width);
    values[row * width + window.x + (index % window.width)] = Math.round(255 * shares[index]);
  }
  return { width, height, values };
}

function findInWindow(
  landmarker: PoseLandmarker,
  copy: OffscreenCanvasRenderingContext2D,
  window: Box,
  photo: Size,
): BodyScan | undefined {
  const result = landmarker.detect(copy.getImageData(window.x, window.y, window.width, window.height));
  try {
    const [scaleX, scaleY] = [photo.width / copy.canvas.width, photo.height / copy.canvas.height];
    const area = {
      x: window.x * scaleX,
      y: window.y * scaleY,
      width: window.width * scaleX,
      height: window.height * scaleY,
    };
    const people = result.landmarks.map((seen, index) => toJoints(seen, result.worldLandmarks[index], area));
    const lengths = people.map(torsoLength);
    const largest = lengths.indexOf(Math.max(...lengths));
    const mask = result.segmentationMasks?.[largest];
    return mask && { joints: people[largest], bodiesInPhoto: people.length, mask: toMask(mask, window, copy.canvas) };
  } finally {
    result.close();
  }
}

/** The largest person's joints, in the pixels of `photo`, and their mask, at the size of its working copy. */
export function findBody(
  landmarker: PoseLandmarker,
  copy: OffscreenCanvasRenderingContext2D,
  photo: Size,
): BodyScan | undefined {
  const { width, height } = copy.canvas;
  for (const shares of WINDOWS) {
    const window = {
      x: Math.floor(shares.x * width),
      y: Math.floor(shares.y * height),
      width: alignWidth(shares.width * width),
      height: Math.ceil(shares.height * height),
    };
    const body = findInWindow(landmarker, copy, window, photo);
    if (body) return body;
  }
  return undefined;
}
