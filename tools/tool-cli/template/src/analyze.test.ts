import { meshIndex } from '@faceaura/measure';
import { sampleScan } from '@faceaura/tool-cli';
import { analyze } from './analyze';

const scan = sampleScan(['mesh']);

function withNoseScaled(factor) {
  const mesh = [...scan.face.mesh];
  const [right, left] = [meshIndex('rightNoseWing'), meshIndex('leftNoseWing')];
  const middle = (mesh[right].x + mesh[left].x) / 2;
  for (const index of [right, left]) mesh[index] = { ...mesh[index], x: middle + (mesh[index].x - middle) * factor };
  return { ...scan, face: { ...scan.face, mesh } };
}

test('follows the width of the nose', () => {
  expect(analyze({ scan: withNoseScaled(0.6), options: {} }).verdict).toBe('narrower');
  expect(analyze({ scan: withNoseScaled(1.4), options: {} }).verdict).toBe('wider');
});

test('refuses when there is no face', () => {
  expect(analyze({ options: {} })).toEqual({ refusal: 'no-face' });
});

test('offers a look, unless the visitor wears no makeup', () => {
  const looks = (makeup) =>
    analyze({ scan, options: { makeup } }).recommendations.flatMap(({ items }) => items.filter(({ look }) => look));
  expect(looks('light')).toHaveLength(1);
  expect(looks('none')).toHaveLength(0);
});
