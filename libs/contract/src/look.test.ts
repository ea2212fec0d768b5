import { expect, test } from '@jest/globals';
import { resultRecordSchema } from './records';

const layer = { paths: ['M0 0h10v10z'], colour: '#112233' };
const curve = (place: number[]) => ({ curves: [[place, [0, 0, 0]]], colour: '#112233' });

function isKept(look: object): boolean {
  const recommendations = [{ id: 'lips', items: [{ title: 'title', reason: 'reason', look }] }];
  const report = {
    schemaVersion: 1,
    tool: 't',
    toolVersion: '1.0.0',
    verdict: 'v',
    metrics: {},
    warnings: [],
    recommendations,
  };
  const result = { version: 1, id: 'r', createdAt: '2026-01-01T00:00:00Z', options: {}, texts: {}, report };
  return resultRecordSchema.safeParse({ version: 1, id: 'r', isRetakeSpent: false, result }).success;
}

test('a stored result may hold flat and curved layers', () => {
  expect(isKept({ layers: [layer, curve([1, 2, 0, 477])] })).toBe(true);
});

test.each([
  ['an address as a colour', [{ ...layer, colour: 'url(/picture.svg)' }]],
  ['an address in a gradient', [{ ...layer, gradient: { from: [0, 0, 0], to: [1, 0, 0], colours: ['url(#a)'] } }]],
  ['markup as a path', [{ ...layer, paths: ['<image href="/picture.png"/>'] }]],
  ['bad paths beside good curves', [{ ...curve([0, 0, 0]), paths: [7] }]],
  ['a blend that lightens', [{ ...layer, blend: 'screen' }]],
  ['a point that the mesh lacks', [curve([0, 0, 0, 478])]],
  ['a place far from the face', [curve([1e9, 0, 0])]],
  ['an endless blur', [{ ...layer, softness: 1e6 }]],
  ['too many layers', Array(49).fill(layer)],
  ['no layers', []],
])('a stored look with %s is refused', (_, layers) => {
  expect(isKept({ layers })).toBe(false);
});
