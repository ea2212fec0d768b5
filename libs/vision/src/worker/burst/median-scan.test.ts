import { distance, mean, meshIndices, type Scan } from '@faceaura/measure';
import { reframe } from '@faceaura/test-support';
import { sampleScan } from '@faceaura/tool-cli';
import { expect, test } from '@jest/globals';
import { medianScan } from './median-scan';

const face = sampleScan(['mesh', 'ageGender', 'expression']);

function withMesh(scan: Scan, shift: (index: number) => { x?: number; y?: number }): Scan {
  const mesh = scan.face!.mesh!.map((point, index) => {
    const { x = 0, y = 0 } = shift(index);
    return { ...point, x: point.x + x, y: point.y + y };
  });
  return { ...scan, face: { ...scan.face!, mesh } };
}

function gaps(a: Scan, b: Scan): number[] {
  return a.face!.mesh!.map((point, index) => distance(point, b.face!.mesh![index]));
}

test('the median of a swaying head fits the kept frame, with less noise than any one frame', () => {
  const truths = [0, 1, 2, 3, 4].map((frame) => reframe(face, 1 + 0.03 * frame, 0.04 * frame, 15 * frame));
  const noise = (seed: number) => ((Math.sin(seed * 12.9898) * 43758.5453) % 1) * 2;
  const frames = truths.map((truth, frame) =>
    withMesh(truth, (index) => ({ x: noise(1000 * frame + index), y: noise(1000 * frame + index + 500) })),
  );
  const { kept, scan } = medianScan(frames);
  const bestFrame = Math.min(...frames.map((frame, index) => mean(gaps(frame, truths[index]))));
  expect(mean(gaps(scan, truths[kept]))).toBeLessThan(0.7 * bestFrame);
  expect(scan.face!.patch).toBe(frames[kept].face!.patch);
  expect(scan.face!.mesh![1].z).toBeCloseTo(truths[kept].face!.mesh![1].z, 0);
});

test('a blink is neither kept nor measured', () => {
  const lid = new Set(meshIndices('leftUpperLid'));
  const blink = withMesh(face, (index) => ({ y: lid.has(index) ? 20 : 0 }));
  const { kept, scan } = medianScan([blink, face, blink, face, face]);
  expect([1, 3, 4]).toContain(kept);
  expect(Math.max(...gaps(scan, face))).toBeLessThan(0.001);
});

test('readings take their median, and the expressions still sum to one', () => {
  const { ageGender, expression } = face.face!;
  const frames = [70, 30, 31].map((age, frame) => ({
    ...face,
    face: {
      ...face.face!,
      ageGender: { ...ageGender!, age },
      expression: { scores: { ...expression!.scores, happy: frame / 4 } },
    },
  }));
  const median = medianScan(frames).scan.face!;
  expect(median.ageGender).toEqual({ ...ageGender, age: 31 });
  expect(Object.values(median.expression!.scores).reduce((a, b) => a + b)).toBeCloseTo(1);
});

test('a body’s masks are laid on one another, and a blot in one frame goes', () => {
  const standing = sampleScan(['pose']);
  const { joints, mask } = standing.body!;
  const stepped = (cells: number): Scan => {
    const values = new Uint8Array(mask.values.length);
    values.set(mask.values.subarray(0, values.length - cells), cells);
    const moved = joints!.map((joint) => ({ ...joint, x: joint.x + (cells * standing.width) / mask.width }));
    return { ...standing, body: { joints: moved, mask: { ...mask, values } } };
  };
  const steps = [0, 12, 24];
  const frames = steps.map(stepped);
  frames.forEach(({ body }, frame) =>
    body!.mask.values.fill(255, 10 * frame * mask.width, (10 * frame + 5) * mask.width),
  );

  const { kept, scan } = medianScan(frames);
  const truth = stepped(steps[kept]).body!;
  expect(scan.body!.mask.values.filter((value, at) => Math.abs(value - truth.mask.values[at]) > 8)).toHaveLength(0);
  expect(scan.body!.joints![11].x).toBeCloseTo(truth.joints![11].x);
});

test('a single frame is its own median', () => {
  expect(Math.max(...gaps(medianScan([face]).scan, face))).toBeLessThan(0.001);
});
