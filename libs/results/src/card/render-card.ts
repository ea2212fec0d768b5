import { barePng } from './bare-png';
import { Brush } from './brush';
import type { CardContent } from './card-content';
import { paintBrief } from './paint-brief';
import { CARD_WIDTH, paintCard } from './paint-card';
import { paintPost, POST } from './paint-post';
import { paintSwatches } from './paint-swatches';

/** 1800 pixels wide: about 240 to the inch across an A4 page. */
const PAPER = { width: CARD_WIDTH, pixelsPerUnit: 2 };

const LAYOUTS = {
  barber: { ...PAPER, paint: paintBrief },
  optician: { ...PAPER, paint: paintBrief },
  shop: { ...PAPER, paint: paintSwatches },
  myself: { ...PAPER, paint: paintCard },
  friends: { width: POST.width, pixelsPerUnit: 1, paint: paintPost },
};

async function decode(url: string): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { src: url });
  await image.decode();
  return image;
}

/** The card as a PNG without metadata. */
export async function renderCard(content: CardContent, name: string): Promise<File> {
  const canvas = document.createElement('canvas');
  const context = canvas.getContext('2d');
  if (!context) throw new Error('The browser gave no canvas.');
  const brush = new Brush(context);
  const photo = content.picture?.photo;
  // The small print has the language's script whatever the result, so no font request depends on a verdict.
  const [image] = await Promise.all([photo && decode(photo.url), brush.loadFonts(`FaceAura ${content.smallPrint}`)]);

  const { width, pixelsPerUnit, paint } = LAYOUTS[content.reader];
  const height = Math.ceil(brush.rehearse(() => paint(brush, content, image)));
  Object.assign(canvas, { width: width * pixelsPerUnit, height: height * pixelsPerUnit });
  context.scale(pixelsPerUnit, pixelsPerUnit);
  brush.fill({ x: 0, y: 0, width, height }, 'ivory');
  paint(brush, content, image);

  const png = await new Promise<Blob | null>((done) => canvas.toBlob(done, 'image/png'));
  // A phone has little memory for canvases, and a card is drawn again at every change.
  canvas.width = 0;
  if (!png) throw new Error('The browser could not encode the card.');
  return new File(barePng(await png.arrayBuffer()), name, { type: 'image/png' });
}
