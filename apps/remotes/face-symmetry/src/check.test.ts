import { headPose } from '@faceaura/measure';
import { turnHead } from '@faceaura/test-support';
import { sampleScan } from '@faceaura/tool-cli';
import { expect, test } from '@jest/globals';
import { check } from './check';

const sample = sampleScan(['mesh']);

test.each([
  [5, undefined],
  [11, 'warn'],
  [17, 'refuse'],
])('a head turned by %d° is judged more strictly than by other tools', (yaw, severity) => {
  const scan = turnHead(sample, yaw - headPose(sample.face!.mesh!).yaw, 0);
  expect(check(scan).find(({ code }) => code === 'head-turned')?.severity).toBe(severity);
});
