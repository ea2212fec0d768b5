import {
  clamp,
  distance,
  jointPair,
  median,
  sum,
  type AgeGenderReading,
  type BodyScan,
  type DepthPoint,
  type ExpressionReading,
  type FaceScan,
  type Mask,
  type PhotoPoint,
  type Scan,
} from '@faceaura/measure';
import { alignmentOf, type Alignment } from './alignment';

/** Arms swing, so a body is aligned without them. */
const STEADY_JOINTS = ['shoulder', 'hip', 'knee', 'ankle'] as const;

function faceAnchors({ mesh, points68 }: FaceScan): readonly PhotoPoint[] {
  return mesh ?? points68;
}

function bodyAnchors({ joints }: BodyScan): readonly PhotoPoint[] {
  return joints ? STEADY_JOINTS.flatMap((name) => jointPair(joints, name)) : [];
}

/** Each frame's value, if the tool asked for that part. */
function present<Value>(values: readonly (Value | undefined)[]): Value[] {
  return values.filter((value) => value !== undefined);
}

function medianPoints(frames: readonly (readonly PhotoPoint[])[], alignments: readonly Alignment[]): PhotoPoint[] {
  return frames[0].map((_, index) => {
    const moved = frames.map((points, frame) => alignments[frame].move(points[index]));
    return { x: median(moved.map(({ x }) => x)), y: median(moved.map(({ y }) => y)) };
  });
}

function medianDepthPoints(frames: readonly (readonly DepthPoint[])[], alignments: readonly Alignment[]): DepthPoint[] {
  return medianPoints(frames, alignments).map((point, index) => ({
    ...point,
    z: median(frames.map((points, frame) => points[index].z * alignments[frame].scale)),
  }));
}

function medianAgeGender(readings: readonly AgeGenderReading[]): AgeGenderReading {
  return {
    age: median(readings.map(({ age }) => age)),
    masculine: median(readings.map(({ masculine }) => masculine)),
    features: readings[0].features.map((_, index) => median(readings.map(({ features }) => features[index]))),
  };
}

function medianExpression(readings: readonly ExpressionReading[]): ExpressionReading {
  const scores = { ...readings[0].scores };
  const names = Object.keys(scores) as (keyof typeof scores)[];
  const medians = names.map((name) => median(readings.map((reading) => reading.scores[name])));
  names.forEach((name, index) => (scores[name] = medians[index] / sum(medians)));
  return { scores };
}

function medianFace(kept: FaceScan, faces: readonly FaceScan[]): FaceScan {
  const alignments = faces.map((face) => alignmentOf(faceAnchors(face), faceAnchors(kept)));
  const all = <Part extends keyof FaceScan>(part: Part): NonNullable<FaceScan[Part]>[] =>
    faces.map((face) => face[part] as NonNullable<FaceScan[Part]>);
  return {
    ...kept,
    points68: medianPoints(all('points68'), alignments),
    ...(kept.mesh && { mesh: medianDepthPoints(all('mesh'), alignments) }),
    ...(kept.ageGender && { ageGender: medianAgeGender(all('ageGender')) }),
    ...(kept.expression && { expression: medianExpression(all('expression')) }),
  };
}

function medianMask(kept: BodyScan, bodies: readonly BodyScan[], photo: Scan): Mask {
  const { width, height } = kept.mask;
  const inMask = (body: BodyScan): PhotoPoint[] =>
    bodyAnchors(body).map(({ x, y }) => ({ x: (x * width) / photo.width, y: (y * height) / photo.height }));
  const toFrames = bodies.map((body) => alignmentOf(inMask(kept), inMask(body)));

  const values = new Uint8Array(width * height);
  const seen = new Uint8Array(bodies.length);
  for (let at = 0; at < values.length; at++) {
    const centre = { x: (at % width) + 0.5, y: Math.floor(at / width) + 0.5 };
    // An insertion sort: it runs for a million pixels, on five values.
    for (let frame = 0; frame < bodies.length; frame++) {
      const { x, y } = toFrames[frame].move(centre);
      const value = bodies[frame].mask.values[clamp(y | 0, 0, height - 1) * width + clamp(x | 0, 0, width - 1)];
      let place = frame;
      for (; place > 0 && seen[place - 1] > value; place--) seen[place] = seen[place - 1];
      seen[place] = value;
    }
    values[at] = (seen[(seen.length - 1) >> 1] + seen[seen.length >> 1]) / 2;
  }
  return { width, height, values };
}

function medianBody(kept: BodyScan, bodies: readonly BodyScan[], photo: Scan): BodyScan {
  if (!kept.joints) return kept;
  const alignments = bodies.map((body) => alignmentOf(bodyAnchors(body), bodyAnchors(kept)));
  const frames = present(bodies.map(({ joints }) => joints));
  return {
    ...kept,
    joints: medianDepthPoints(frames, alignments).map((point, index) => ({
      ...point,
      visibility: median(frames.map((joints) => joints[index].visibility)),
    })),
    mask: medianMask(kept, bodies, photo),
  };
}

/** The frame whose shape lies nearest to the median, which a blink or a twitch therefore never is. */
function mostTypical(scans: readonly Scan[]): number {
  const frames = scans.map(({ face, body }) => (face ? faceAnchors(face) : body ? bodyAnchors(body) : []));
  const alignments = frames.map((points) => alignmentOf(points, frames[0]));
  const middle = medianPoints(frames, alignments);
  const gaps = frames.map((points, frame) =>
    sum(points.map((point, index) => distance(alignments[frame].move(point), middle[index]) ** 2)),
  );
  return gaps.indexOf(Math.min(...gaps));
}

/**
 * One Scan from those of several frames, all of one size and with the same parts. Every frame is first laid on frame
 * `kept`, so the result fits that frame's photo however the person swayed. The face's patch is that frame's own.
 */
export function medianScan(scans: readonly Scan[]): { kept: number; scan: Scan } {
  const kept = mostTypical(scans);
  const scan = scans[kept];
  return {
    kept,
    scan: {
      ...scan,
      ...(scan.face && { face: medianFace(scan.face, present(scans.map(({ face }) => face))) }),
      ...(scan.body && { body: medianBody(scan.body, present(scans.map(({ body }) => body)), scan) }),
    },
  };
}
