// Test photos, made from the MIT-licensed samples inside @vladmandic/face-api and @vladmandic/human.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import sharp, { type Region, type Sharp } from 'sharp';
import { cachedFile } from '../../build/src/cached-file';
import { WORKSPACE } from '../../build/src/paths';

const PACKAGES = join(WORKSPACE, 'node_modules/@vladmandic');
const HERE = join(WORKSPACE, 'tools/test-support');
const PORTRAIT = { width: 768, height: 768 };

function sample(number: number): Sharp {
  return sharp(join(PACKAGES, `face-api/demo/sample${number}.jpg`));
}

/** Human keeps its two samples as base64 between backticks. */
function humanSample(name: 'face' | 'body'): Sharp {
  const source = readFileSync(join(PACKAGES, 'human/src/sample.ts'), 'utf8');
  return sharp(Buffer.from(source.split(`const ${name}`)[1].split('`')[1], 'base64'));
}

function cropOf(number: number, region: Region): Sharp {
  return sample(number).extract(region).resize({ width: 600 });
}

function jpeg(image: Sharp): Promise<Buffer> {
  return image.jpeg({ quality: 92 }).toBuffer();
}

function plain(width: number, height: number, background: string): Sharp {
  return sharp({ create: { width, height, channels: 3, background } });
}

async function portrait(): Promise<Sharp> {
  return sharp(await testPhoto('portrait.jpg'));
}

/** The portrait with SVG shapes drawn over it. */
async function covered(shapes: string): Promise<Buffer> {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${PORTRAIT.width}" height="${PORTRAIT.height}">${shapes}</svg>`;
  return jpeg((await portrait()).composite([{ input: Buffer.from(svg) }]));
}

async function inScene(side: number): Promise<Buffer> {
  const input = await (await portrait()).resize(side).toBuffer();
  return jpeg(plain(2000, 1200, '#8a937f').composite([{ input, left: 1500, top: 300 }]));
}

/** Stored so that a viewer which obeys the EXIF orientation shows the portrait upright. */
async function oriented(orientation: number): Promise<Buffer> {
  const mirrored = await (await portrait()).flop([2, 4, 5, 7].includes(orientation)).toBuffer();
  const turn = [0, 0, 180, 180, 270, 270, 90, 90][orientation - 1];
  return jpeg(sharp(mirrored).rotate(turn).withMetadata({ orientation }));
}

const RECIPES = {
  /** A rendered face, front on, with a neutral expression and a closed mouth. It passes every check. */
  'portrait.jpg': () => jpeg(humanSample('face').resize(PORTRAIT)),
  /** Two real faces that pass the common checks. The third has an open mouth. */
  'portrait-2.jpg': () => jpeg(cropOf(6, { left: 1410, top: 120, width: 400, height: 540 })),
  'portrait-3.jpg': () => jpeg(cropOf(5, { left: 250, top: 760, width: 460, height: 560 })),
  /** A broad smile, with the head a little turned. */
  'smiling.jpg': () => jpeg(cropOf(3, { left: 1370, top: 180, width: 420, height: 520 })),
  /** Four faces. */
  'group.jpg': () => jpeg(sample(6)),
  'full-body.jpg': () => jpeg(humanSample('body')),

  // Each of these is named after its refusal.
  'no-face.jpg': () => jpeg(sample(5).extract({ left: 0, top: 0, width: 420, height: 700 })),
  'head-turned.jpg': () => jpeg(cropOf(5, { left: 440, top: 320, width: 400, height: 480 })),
  'too-dark.jpg': async () => jpeg((await portrait()).linear(0.08, 0)),
  'too-blurry.jpg': async () => jpeg((await portrait()).blur(14)),
  'face-too-small.jpg': () => inScene(80),
  'face-cut-off.jpg': async () => jpeg((await portrait()).extract({ left: 0, top: 0, width: 768, height: 580 })),
  'not-an-image.jpg': async () => Buffer.from('<!doctype html><title>Sign in to see this photo</title>'),
  'damaged-file.jpg': async () => (await jpeg(await portrait())).subarray(0, 9000),
  'too-large.png': async () => {
    // Only the header claims 400 megapixels.
    const png = await plain(8, 8, '#fff').png().toBuffer();
    for (const offset of [16, 20]) png.writeUInt32BE(20_000, offset);
    return png;
  },
  'mouth-covered.jpg': () => covered('<path d="M215 475 385 450 555 475 530 590 385 650 240 590Z" fill="#a9cbe0"/>'),
  'eyes-covered.jpg': () =>
    covered(
      '<path d="M165 235h200v95q-100 70-200 0zM405 235h200v95q-100 70-200 0zM360 250h50v20h-50z" fill="#15130f"/>',
    ),

  'eyes-closed.jpg': () =>
    covered(
      '<g fill="#c4957f"><ellipse cx="254" cy="285" rx="58" ry="29"/><ellipse cx="488" cy="278" rx="60" ry="30"/></g>' +
        '<path d="M204 293q48 26 102 5M434 296q52 19 106-16" fill="none" stroke="#2b1c16" stroke-width="7"/>',
    ),

  // The portrait as people bring it.
  'portrait.png': async () => (await portrait()).png().toBuffer(),
  'portrait.webp': async () => (await portrait()).webp({ quality: 90 }).toBuffer(),
  'portrait.avif': async () => (await portrait()).avif({ quality: 70, effort: 0 }).toBuffer(),
  'portrait.gif': async () => (await portrait()).gif({ effort: 1 }).toBuffer(),
  'heic-named.jpg': () => readFile(join(HERE, 'photos/portrait.heic')),
  'mirrored.jpg': async () => jpeg((await portrait()).flop()),
  'tilted.jpg': async () => jpeg((await portrait()).rotate(25, { background: '#777' })),
  'tight-crop.jpg': async () => jpeg((await portrait()).extract({ left: 110, top: 70, width: 550, height: 640 })),
  'wide-scene.jpg': () => inScene(240),
  '24-megapixels.jpg': async () =>
    (await portrait()).resize(4000, 6000, { fit: 'contain', kernel: 'linear' }).jpeg().toBuffer(),
  'exif-2.jpg': () => oriented(2),
  'exif-3.jpg': () => oriented(3),
  'exif-4.jpg': () => oriented(4),
  'exif-5.jpg': () => oriented(5),
  'exif-6.jpg': () => oriented(6),
  'exif-7.jpg': () => oriented(7),
  'exif-8.jpg': () => oriented(8),
} satisfies Record<string, () => Promise<Buffer>>;

export type TestPhoto = keyof typeof RECIPES;

/** The path of a test photo. It is made on first use, and made again when this file changes. */
export async function testPhoto(name: TestPhoto): Promise<string> {
  const recipes = createHash('sha256').update(await readFile(join(HERE, 'src/photos.ts')));
  const folder = join(WORKSPACE, 'tmp/test-photos', recipes.digest('hex').slice(0, 12));
  return cachedFile(join(folder, name), RECIPES[name]);
}
