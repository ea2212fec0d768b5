import { openLab, type Lab } from '@faceaura/analyze';
import { testPhoto } from '@faceaura/test-support';
import { expect, test } from '@playwright/test';
import sharp from 'sharp';

let lab: Lab;
test.beforeAll(async () => (lab = await openLab()));
test.afterAll(() => lab.close());

const fullBody = async () => sharp(await testPhoto('full-body.jpg'));

function analyze(file: string | Buffer, options = {}) {
  return lab.analyze('body-shape-detector-ai', { file, options: { scheme: 'women', heightCm: 170, ...options } });
}

function greyPicture(width: number, height: number, values: Uint8Array) {
  return sharp(values, { raw: { width, height, channels: 1 } })
    .png()
    .toBuffer();
}

function chessboard(square: number) {
  const size = 8 * square;
  const values = new Uint8Array(size * size).map(
    (_, index) => 255 * ((Math.floor((index % size) / square) + Math.floor(index / size / square)) % 2),
  );
  return greyPicture(size, size, values);
}

test('a portrait, a half body, a chessboard and a sliver are refused, each for its reason', async () => {
  const halfBody = await (await fullBody()).extract({ left: 300, top: 0, width: 600, height: 450 }).toBuffer();
  expect(await analyze(halfBody)).toEqual({ refusal: 'body-cut-off' });
  expect((await analyze(await testPhoto('portrait.jpg'))).refusal).toMatch(/^(body-cut-off|no-body)$/);
  for (const picture of [chessboard(64), chessboard(125), greyPicture(1, 3, new Uint8Array(3))]) {
    expect(await analyze(await picture)).toEqual({ refusal: 'no-body' });
  }
});

test('an odd width, a mirror, a lean and a wide scene change no girth by more than 4%', async () => {
  const { report } = await analyze(await testPhoto('full-body.jpg'));
  const background = '#eee';
  const variants = {
    'width of 701': (await fullBody()).resize(701),
    mirrored: (await fullBody()).flop(),
    leaning: (await fullBody()).rotate(7, { background }),
    'wide scene': (await fullBody()).resize(500).extend({ top: 400, bottom: 300, left: 550, right: 550, background }),
  };
  for (const [name, picture] of Object.entries(variants)) {
    const variant = await analyze(await picture.toBuffer());
    expect(variant.refusal, name).toBeUndefined();
    for (const part of ['chest', 'waist', 'hip']) {
      expect(
        Math.abs(variant.report.metrics[part].value / report.metrics[part].value - 1),
        `${name}: ${part}`,
      ).toBeLessThan(0.04);
    }
  }
});

test('a ready silhouette is measured with no joints, and a pattern given as one is refused', async () => {
  const { scan } = await lab.scan(await testPhoto('full-body.jpg'), { needs: ['pose'] });
  const { width, height, values } = scan.body.mask;
  const silhouette = await sharp(await greyPicture(width, height, values))
    .extend({ top: 21, bottom: 20, left: 1 })
    .toBuffer();

  expect((await lab.scan(silhouette, { needs: ['pose'], silhouette: true })).scan.body.joints).toBeUndefined();
  const { metrics } = (await analyze(silhouette, { silhouette: true })).report;
  expect(metrics.waist.value).toBeLessThan(metrics.hip.value - 10);
  expect(await analyze(await chessboard(64), { silhouette: true })).toEqual({ refusal: 'no-body' });
});
