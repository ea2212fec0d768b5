// A recorded Scan of a real photo, stretched and moved, stands in for each of several photos.
import type { Scan } from '@faceaura/contract';
import { faceFrame } from '@faceaura/measure';
import { sampleScan } from '@faceaura/tool-cli';
import { expect, test } from '@jest/globals';
import { withoutView } from './several-photos';
import { REPORT } from './testing/records';
import { aTool, setUp } from './testing/set-up';

const SAMPLE = sampleScan(['mesh']);
const lengthOf = (scan?: Scan) =>
  faceFrame(scan!.face!.mesh!).point('chin').y / faceFrame(SAMPLE.face!.mesh!).point('chin').y;

/** Longer by this factor, and with a place, size and tilt of its own. */
function stretched(factor: number): Scan {
  const [cos, sin, size] = [Math.cos(factor - 1), Math.sin(factor - 1), factor ** 3];
  const mesh = SAMPLE.face!.mesh!.map(({ x, y, z }) => ({
    x: size * (cos * x - sin * y * factor),
    y: size * (sin * x + cos * y * factor),
    z: size * z,
  }));
  return { ...SAMPLE, face: { ...SAMPLE.face!, mesh } };
}

function setUpSeveral() {
  const tool = aTool('nose', {
    needs: ['mesh'],
    check: (scan) => (lengthOf(scan) > 1.5 ? [{ code: 'head-turned', severity: 'refuse' }] : []),
    analyze: ({ scan }) => ({ ...REPORT, verdict: lengthOf(scan).toFixed(1) }),
  });
  const parts = setUp({ tools: [tool] });
  parts.vision.scan.mockImplementation(async ({ blob }, { known }) => {
    const factor = Number(await blob.text());
    return factor ? { scan: known ?? stretched(factor) } : { refusal: 'no-face' };
  });
  const leftOut = () => parts.flow.state.getState().leftOut.map(({ refusal }) => refusal);
  return { ...parts, leftOut, verdict: () => parts.resultOf('nose').result.report.verdict };
}

const files = (...factors: number[]) => factors.map((factor) => new Blob([String(factor)]));

test('several photos are one scan with their mean shape; refused ones and repeats are left out', async () => {
  const { flow, store, spent, verdict, leftOut, resultOf } = setUpSeveral();
  await flow.run({ source: files(0, 1, 1.2, 1.2, 2) });
  expect([verdict(), spent(), leftOut()]).toEqual(['1.1', 1, ['no-face', 'head-turned']]);
  const [{ scan, views }] = store.day.photos;
  expect(flow.verdictsOf(resultOf('nose').result, views!)).toEqual(['1.0', '1.2']);
  expect(faceFrame(scan!.face!.mesh!).pixelsPerUnit).toBeCloseTo(faceFrame(SAMPLE.face!.mesh!).pixelsPerUnit, 0);
});

test('adding and dropping one are free, and running again does not count the mean as a photo', async () => {
  const { flow, store, spent, verdict } = setUpSeveral();
  const kept = () => store.day.photos[0];
  await flow.run({ source: files(1)[0] });
  await flow.run({ source: kept(), more: files(1.4) });
  await flow.run({ source: kept() });
  expect(verdict()).toBe('1.2');
  await flow.run({ source: { ...kept(), views: kept().views!.slice(0, 1) } });
  expect([verdict(), spent(), store.day.photos.length, store.day.results.length]).toEqual(['1.0', 1, 1, 1]);
});

test('the main photo can be dropped too, free, and the next one is drawn on', async () => {
  const { flow, store, spent, verdict, resultOf } = setUpSeveral();
  await flow.run({ source: files(1, 1.2, 1.4) });
  for (const [shape, main] of [
    ['1.3', '1.2'],
    ['1.4', '1.4'],
  ]) {
    const [kept] = store.day.photos;
    await flow.run({ source: withoutView(kept, kept.views![0]), more: [] });
    const shown = await store.photo(resultOf('nose').photoId)!.photo.blob.text();
    expect([verdict(), shown, spent(), store.day.results.length]).toEqual([shape, main, 1, 1]);
  }
});

test('a sixth photo is left out, and photos that are all refused cost nothing', async () => {
  const { flow, store, spent, leftOut } = setUpSeveral();
  expect([await flow.run({ source: files(2, 0) }), spent()]).toEqual([
    { status: 'refused', refusal: 'head-turned' },
    0,
  ]);
  await flow.run({ source: files(1, 1.01, 1.02, 1.03, 1.04, 1.05) });
  expect([store.day.photos[0].views!.length, leftOut()]).toEqual([5, ['too-many-photos']]);
});
