import { distance, type PhotoPoint } from '@faceaura/measure';
import sharp from 'sharp';

const CHANNELS = 3;
/** The London templates' cheekbones, and a point on the cheek at the photo's right. */
const [RIGHT, LEFT, CHEEK] = [185, 187, 168];
/** How far the warp spreads, in face widths. */
const REACH = 0.22;

/** The portrait with one side of the face pulled down and outwards by `amount` face widths. */
export async function warpOneSide(file: string, template: readonly PhotoPoint[], amount: number): Promise<Buffer> {
  const { data, info } = await sharp(file).removeAlpha().raw().toBuffer({ resolveWithObject: true });
  const { width, height } = info;
  const faceWidth = distance(template[RIGHT], template[LEFT]);
  const pull = (position: number, centre: number): number =>
    Math.exp(-(((position - centre) / (REACH * faceWidth)) ** 2) / 2);
  const byColumn = Array.from({ length: width }, (_, x) => pull(x, template[CHEEK].x) * amount * faceWidth);
  const warped = Buffer.alloc(data.length);
  for (let y = 0; y < height; y++) {
    const byRow = pull(y, template[CHEEK].y);
    for (let x = 0; x < width; x++) {
      const shift = byColumn[x] * byRow;
      const from = (Math.round(y - shift) * width + Math.round(x - shift / 2)) * CHANNELS;
      for (let channel = 0; channel < CHANNELS; channel++)
        warped[(y * width + x) * CHANNELS + channel] = data[from + channel];
    }
  }
  return sharp(warped, { raw: { width, height, channels: CHANNELS } })
    .jpeg({ quality: 95 })
    .toBuffer();
}
