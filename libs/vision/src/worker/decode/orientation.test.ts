import fc from 'fast-check';
import sharp from 'sharp';
import { readImageHeader } from './image-header';
import { takeOrientation } from './orientation';

const tagged = (format, orientation) =>
  sharp({ create: { width: 8, height: 8, channels: 3, background: '#888' } })
    .withMetadata({ orientation })
    .toFormat(format)
    .toBuffer();

test.each(['jpeg', 'webp'])('each orientation of a %s is read, and leaves no tag for the decoder', async (format) => {
  for (let orientation = 1; orientation <= 8; orientation++) {
    const file = await tagged(format, orientation);
    expect(takeOrientation(file, readImageHeader(file).exifAt)).toBe(orientation);
    expect((await sharp(file).metadata()).orientation).toBe(1);
  }
});

test('big-endian EXIF, as iPhones write it, is read too', () => {
  const exif = Buffer.from(
    '4d4d002a00000008 0002 010f00020000000400000000 011200030000000100060000'.replaceAll(' ', ''),
    'hex',
  );
  expect([takeOrientation(exif, 0), takeOrientation(exif, 0)]).toEqual([6, 1]);
});

test('broken EXIF never gives an orientation that does not exist', async () => {
  const file = await tagged('jpeg', 6);
  const { exifAt } = readImageHeader(file);
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(30), fc.nat(255))), (edits) => {
      const changed = Uint8Array.from(file);
      for (const [at, value] of edits) changed[exifAt + at] = value;
      expect([1, 2, 3, 4, 5, 6, 7, 8]).toContain(takeOrientation(changed, exifAt));
    }),
    { seed: 6, numRuns: 500 },
  );
});
