import fc from 'fast-check';
import { createSampler } from './sampler';
import { apply, cropToPhoto } from './view';

function picture(side, colourAt) {
  const data = new Uint8ClampedArray(side * side * 4);
  for (let at = 0; at < side * side; at++) data.set(colourAt(at % side, Math.floor(at / side)), at * 4);
  return createSampler({ width: side, height: side, data });
}

test('a crop at any scale, lean and mirroring shows the place that its transform names', () => {
  // Each pixel's colour is its own position.
  const sampler = picture(256, (x, y) => [x, y, 0, 255]);
  const view = fc.record({
    centre: fc.constant({ x: 120, y: 135 }),
    side: fc.integer({ min: 8, max: 140 }),
    angle: fc.double({ min: -Math.PI, max: Math.PI, noNaN: true }),
    mirrored: fc.boolean(),
  });
  fc.assert(
    fc.property(view, fc.nat(15), fc.nat(15), (chosen, column, row) => {
      const toPhoto = cropToPhoto(chosen, 16);
      const [red, green] = sampler.crop(toPhoto, 16, 16).subarray((row * 16 + column) * 4);
      const { x, y } = apply(toPhoto, { x: column + 0.5, y: row + 0.5 });
      // Each halving rounds up by half a level.
      expect(Math.hypot(red + 0.5 - x, green + 0.5 - y)).toBeLessThan(3);
    }),
    { seed: 7 },
  );
});

test('fine stripes shrink to an even grey, and not to a false pattern', () => {
  const sampler = picture(256, (x) => [255 * (x % 2), 0, 0, 255]);
  const crop = sampler.crop(cropToPhoto({ centre: { x: 128, y: 128 }, side: 177, angle: 0 }, 32), 32, 32);
  expect(new Set(crop.filter((_, at) => at % 4 === 0))).toEqual(new Set([128]));
});

test('a photo written over another shows none of the earlier one at a small scale', () => {
  const data = new Uint8ClampedArray(64 * 64 * 4);
  const reds = [40, 200].map((red) => {
    const sampler = createSampler({ width: 64, height: 64, data: data.fill(red) });
    return sampler.crop([16, 0, 0, 16, 0, 0], 4, 4)[0];
  });
  expect(reds).toEqual([40, 200]);
});

test('what lies beyond the photo is transparent', () => {
  const crop = picture(8, () => [9, 9, 9, 255]).crop([8, 0, 0, 8, -8, 0], 3, 1);
  expect([crop[3], crop[7], crop[11]]).toEqual([0, 255, 0]);
});
