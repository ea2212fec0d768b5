import sharp from 'sharp';
import { barePng } from './bare-png';

test('EXIF, text and a colour profile go, and every pixel stays', async () => {
  const noise = { type: 'gaussian', mean: 128, sigma: 40 } as const;
  const tagged = await sharp({ create: { width: 200, height: 200, channels: 3, background: '#fff', noise } })
    .withExif({ IFD0: { Artist: 'Asha Rao' } })
    .withXmp('<x:xmpmeta xmlns:x="adobe:ns:meta/">Asha Rao</x:xmpmeta>')
    .withIccProfile('srgb')
    .png()
    .toBuffer();
  const bare = Buffer.concat(barePng(new Uint8Array(tagged).buffer).map((part) => Buffer.from(part)));

  const tagsOf = async (png: Buffer) =>
    Object.keys(await sharp(png).metadata()).filter((key) => ['exif', 'xmp', 'icc'].includes(key));
  expect(await tagsOf(tagged)).toHaveLength(3);
  expect(await tagsOf(bare)).toEqual([]);
  const [before, after] = await Promise.all(
    [tagged, bare].map((png) => sharp(png, { ignoreIcc: true }).raw().toBuffer()),
  );
  expect(after.equals(before)).toBe(true);
});
