import { WORKSPACE } from '@faceaura/build';
import { testPhoto } from '@faceaura/test-support';
import { existsSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import sharp from 'sharp';

const SIZES = { 12: { width: 3024, height: 4032 }, 120: { width: 9480, height: 12_640 } };
/** More than the site keeps, and a prime, so that it has forgotten each by the time that it leads a scan again. */
const TAKES = 13;
/** The portrait's share of the frame's width. The face then spans about half of it, as at arm's length. */
const PORTRAIT_SHARE = 0.8;

/**
 * An upright phone photo of a face. Grain gives it a real photo's file size, on which the time to decode depends.
 * Each take has its own grain, and so counts as another photo.
 */
export async function phonePhoto(megapixels: keyof typeof SIZES, take = 0): Promise<string> {
  const path = join(WORKSPACE, `tmp/bench/${megapixels}-megapixels-${take}.jpg`);
  if (existsSync(path)) return path;

  const { width, height } = SIZES[megapixels];
  const side = Math.round(PORTRAIT_SHARE * width);
  const [across, down] = [width, height].map((length) => (length - side) / 2);
  const noise = { type: 'gaussian', mean: 128, sigma: 6 } as const;
  const grain = sharp({ create: { width: 512, height: 512, channels: 3, background: 'grey', noise } });
  const photo = sharp(await testPhoto('portrait.jpg'))
    .resize(side)
    .extend({
      left: Math.floor(across),
      right: Math.ceil(across),
      top: Math.floor(down),
      bottom: Math.ceil(down),
      extendWith: 'copy',
    })
    .composite([{ input: await grain.png().toBuffer(), tile: true, blend: 'hard-light' }]);
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, await photo.jpeg({ quality: 90 }).toBuffer());
  return path;
}

/** Gives another take at each call, for one visitor. */
export function photoSeries(megapixels: keyof typeof SIZES): () => Promise<string> {
  let take = 0;
  return () => phonePhoto(megapixels, take++ % TAKES);
}
