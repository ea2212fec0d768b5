import type { Guide } from '@faceaura/tool-sdk';
import { expect, test } from '@jest/globals';
import { positionOf, valueAfterDrag, valueAfterKey } from './guide-track';

function guideTo(x: number, y: number): Guide {
  return {
    option: 'a',
    value: 5,
    min: 0,
    max: 10,
    step: 1,
    track: [
      { x: 0, y: 0 },
      { x, y },
    ],
  };
}

test.each([
  ['up', guideTo(0, -100)],
  ['down', guideTo(10, 100)],
])('on a track that runs %s, the up arrow moves the handle up', (_, guide) => {
  expect(positionOf({ ...guide, value: valueAfterKey(guide, 'ArrowUp')! }).y).toBeLessThan(positionOf(guide).y);
});

test.each([
  ['left', guideTo(-100, 0)],
  ['right', guideTo(100, 10)],
])('on a track that runs %s, the left arrow moves the handle left', (_, guide) => {
  expect(positionOf({ ...guide, value: valueAfterKey(guide, 'ArrowLeft')! }).x).toBeLessThan(positionOf(guide).x);
});

test('keys stop at the ends, and other keys are left to the page', () => {
  const guide = { ...guideTo(0, -100), value: 8 };
  expect(['Home', 'End', 'PageUp', 'Tab'].map((key) => valueAfterKey(guide, key))).toEqual([0, 10, 10, undefined]);
});

test('only the part of a drag that runs along the track counts', () => {
  const shifts = [
    { x: 6, y: 8 },
    { x: -40, y: 30 },
    { x: -600, y: -800 },
  ];
  expect(shifts.map((shift) => valueAfterDrag(guideTo(60, 80), shift))).toEqual([6, 5, 0]);
});
