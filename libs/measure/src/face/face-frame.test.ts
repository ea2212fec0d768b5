import { reframe, turnHead } from '@faceaura/test-support';
import { sampleScan } from '@faceaura/tool-cli';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { distance } from '../point';
import { faceFrame } from './face-frame';
import { headPose } from './head-pose';
import { contour68, meshPoint, point68, SIDES } from './landmarks';

const sample = sampleScan(['mesh']);
const { points68 } = sample.face!;
const mesh = sample.face!.mesh!;
const frame = faceFrame(mesh);
const SEEDED = { seed: 7, numRuns: 40 };
const within = (min: number, max: number) => fc.double({ min, max, noNaN: true });
const largestMove = (points: readonly { x: number; y: number }[]) =>
  Math.max(...points.map((point, index) => distance(point, frame.points[index])));

test('scale, shift and roll leave the face frame as it was, and change only the roll', () => {
  const before = headPose(mesh);
  fc.assert(
    fc.property(within(0.2, 8), within(-1.2, 1.2), within(-2000, 2000), (scale, radians, shift) => {
      const moved = reframe(sample, scale, radians, shift).face!.mesh!;
      const after = headPose(moved);
      expect(largestMove(faceFrame(moved).points)).toBeLessThan(1e-9);
      expect(faceFrame(moved).pixelsPerUnit).toBeCloseTo(frame.pixelsPerUnit * scale);
      expect(after.yaw).toBeCloseTo(before.yaw);
      expect(after.pitch).toBeCloseTo(before.pitch);
      expect(after.roll).toBeCloseTo(before.roll + (radians * 180) / Math.PI);
    }),
    SEEDED,
  );
});

test('a turned or tilted head gives the same outline', () => {
  fc.assert(
    fc.property(within(-25, 25), within(-25, 25), (yaw, pitch) => {
      const { points } = faceFrame(turnHead(sample, yaw, pitch).face!.mesh!);
      // The last ten points are the irises, which have no depth to turn by.
      expect(largestMove(points.slice(0, -10))).toBeLessThan(1e-9);
    }),
    SEEDED,
  );
});

test('yaw grows as the nose moves to the photo’s right, and pitch as it rises', () => {
  const noseAhead = (points: typeof mesh, axis: 'x' | 'y') =>
    meshPoint(points, 'noseTip')[axis] - meshPoint(points, 'leftCheekbone')[axis];
  const [turned, raised] = [turnHead(sample, 15, 0), turnHead(sample, 0, 15)].map((scan) => scan.face!.mesh!);
  expect(noseAhead(turned, 'x')).toBeGreaterThan(noseAhead(mesh, 'x'));
  expect(headPose(turned).yaw - headPose(mesh).yaw).toBeCloseTo(15, 0);
  expect(noseAhead(raised, 'y')).toBeLessThan(noseAhead(mesh, 'y'));
  expect(headPose(raised).pitch - headPose(mesh).pitch).toBeCloseTo(15, 0);
});

test('every point finds its way back to the photo', () => {
  const gaps = frame.points.map((point, index) => distance(frame.toPhoto(point), mesh[index]));
  expect(Math.max(...gaps)).toBeLessThan(1e-6);
});

test.each([
  'ForeheadEdge',
  'CheekEdge',
  'Jawline',
  'BrowTop',
  'BrowBottom',
  'LidFold',
  'Eye',
  'Iris',
  'NoseSide',
  'Nostril',
] as const)('the two sides of %s mirror each other, with the person’s left on the photo’s right', (name) => {
  const [right, left] = SIDES.map((side) => frame.contour(`${side}${name}`));
  left.forEach((point, index) => {
    expect(point.x).toBeGreaterThan(right[index].x);
    expect(distance(point, { x: -right[index].x, y: right[index].y })).toBeLessThan(0.045);
  });
});

test('a name means the same place in the mesh and in the 68 points', () => {
  for (const name of [
    'chin',
    'subnasale',
    'leftEyeOuter',
    'rightEyeInner',
    'leftMouthCorner',
    'rightBrowPeak',
  ] as const) {
    expect(distance(point68(points68, name), meshPoint(mesh, name)) / frame.pixelsPerUnit).toBeLessThan(0.08);
  }
  expect(contour68(points68, 'leftUpperLid')[0]).toBe(point68(points68, 'leftEyeOuter'));
});
