// Videos for Chromium's fake camera, made from the test photos. Y4M is raw frames, so it needs no encoder.
import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import sharp from 'sharp';
import { cachedFile } from '../../build/src/cached-file';
import { WORKSPACE } from '../../build/src/paths';
import { testPhoto, type TestPhoto } from './photos';

/** A common laptop camera. */
const [WIDTH, HEIGHT, FRAMES_A_SECOND] = [1280, 720, 30];
/** Nobody holds quite still. The photo's shift in each frame of the loop, in pixels. */
// prettier-ignore
const SWAY = [[0, 0], [1, 0], [2, 1], [2, 2], [1, 2], [0, 2], [-1, 1]];

/** The photo is scaled, and its point `centre` goes to the middle of the frame. */
export interface Shot {
  scale: number;
  centre: [x: number, y: number];
  /** The head keeps quite still, and each frame has a dim room's grain of up to this many grey levels. */
  grain?: number;
}

const SHOTS = {
  /** Well framed and facing the camera. */
  portrait: { photo: 'portrait.jpg', scale: 0.52, centre: [385, 380] },
  still: { photo: 'portrait.jpg', scale: 0.52, centre: [385, 380], grain: 12 },
  /** Well framed, and never captured. */
  'head-turned': { photo: 'head-turned.jpg', scale: 0.85, centre: [390, 350] },
  'mouth-open': { photo: 'portrait-3.jpg', scale: 0.95, centre: [300, 360] },
  'too-far': { photo: 'portrait.jpg', scale: 0.28, centre: [385, 380] },
  'too-near': { photo: 'portrait.jpg', scale: 0.9, centre: [385, 380] },
  'too-dark': { photo: 'too-dark.jpg', scale: 0.52, centre: [385, 380] },
  'full-body': { photo: 'full-body.jpg', scale: 0.52, centre: [600, 600] },
} satisfies Record<string, Shot & { photo: TestPhoto }>;

export type TestVideo = keyof typeof SHOTS;

/** BT.601 in video range: the brightness of each pixel, then two colour planes at half the size. */
function toI420(rgb: Buffer): Buffer {
  const area = WIDTH * HEIGHT;
  const planes = Buffer.alloc(1.5 * area);
  for (let y = 0; y < HEIGHT; y++) {
    for (let x = 0; x < WIDTH; x++) {
      const at = y * WIDTH + x;
      const [red, green, blue] = [rgb[3 * at], rgb[3 * at + 1], rgb[3 * at + 2]];
      planes[at] = 16.5 + 0.257 * red + 0.504 * green + 0.098 * blue;
      if (x % 2 || y % 2) continue;
      const colourAt = area + (y * WIDTH) / 4 + x / 2;
      planes[colourAt] = 128.5 - 0.148 * red - 0.291 * green + 0.439 * blue;
      planes[colourAt + area / 4] = 128.5 + 0.439 * red - 0.368 * green - 0.071 * blue;
    }
  }
  return planes;
}

/** A Y4M file's bytes, from any photo. The rest of the frame takes the photo's mean colour. */
export async function videoOf(photo: string, { scale, centre, grain }: Shot): Promise<Buffer> {
  const [{ width }, { channels }] = await Promise.all([sharp(photo).metadata(), sharp(photo).stats()]);
  const [r, g, b] = channels.map(({ mean }) => Math.round(mean));
  const { data, info } = await sharp(photo)
    .resize(Math.round(width * scale))
    .extend({ left: WIDTH, right: WIDTH, top: HEIGHT, bottom: HEIGHT, background: { r, g, b } })
    .removeAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });

  const parts: Buffer[] = [Buffer.from(`YUV4MPEG2 W${WIDTH} H${HEIGHT} F${FRAMES_A_SECOND}:1 Ip A1:1 C420jpeg\n`)];
  for (const [across, down] of grain ? SWAY.map(() => [0, 0]) : SWAY) {
    const left = Math.round(centre[0] * scale + WIDTH / 2 + across);
    const top = Math.round(centre[1] * scale + HEIGHT / 2 + down);
    const frame = sharp(data, { raw: info }).extract({ left, top, width: WIDTH, height: HEIGHT });
    const rgb = await frame.raw().toBuffer();
    if (grain) rgb.set(Uint8ClampedArray.from(rgb, (value) => value + grain * (2 * Math.random() - 1)));
    parts.push(Buffer.from('FRAME\n'), toI420(rgb));
  }
  return Buffer.concat(parts);
}

/** The path of a test video. It is made on first use, and made again when this file or its photo changes. */
export async function testVideo(name: TestVideo): Promise<string> {
  const photo = await testPhoto(SHOTS[name].photo);
  const recipes = createHash('sha256').update(await readFile(join(WORKSPACE, 'tools/test-support/src/videos.ts')));
  const path = join(WORKSPACE, 'tmp/test-videos', recipes.update(photo).digest('hex').slice(0, 12), `${name}.y4m`);
  return cachedFile(path, () => videoOf(photo, SHOTS[name]));
}

/** Chromium's arguments for a camera that plays this file in a loop, and is allowed without a question. */
export function fakeCameraArgs(video: string): string[] {
  return [
    '--use-fake-device-for-media-stream',
    '--use-fake-ui-for-media-stream',
    `--use-file-for-fake-video-capture=${video}`,
  ];
}
