import { expect, test } from '@jest/globals';
import { closeView } from './close-view';
import type { Placement } from './placement';

/** A face 280 pixels wide, with its eyes at this place. */
function viewOf(x: number, y: number, photo?: { width: number; height: number }) {
  const placement: Placement = { matrix: [2, 0, 0, 2, x, y], lensCentres: [], ears: [] };
  return closeView(placement, 140, photo);
}

test('a photo with room is shown as the drawing is', () => {
  expect(viewOf(500, 400, { width: 1000, height: 1000 })).toEqual(viewOf(500, 400));
});

test('the view stays inside a tight crop, and beside the edge of a wide photo', () => {
  expect(viewOf(170, 150, { width: 320, height: 420 })).toMatchObject({ x: 0, width: 320, height: 320 });
  expect(viewOf(840, 150, { width: 1000, height: 1000 })).toEqual({ x: 510, y: 0, width: 490, height: 490 });
});
