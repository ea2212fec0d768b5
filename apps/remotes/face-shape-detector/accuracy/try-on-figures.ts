import { analyzeRows, hasReport, london, type Figure, type LondonPortrait, type SuiteContext } from '@faceaura/eval';
import { distance, faceFrame, lookSpace, mean, type PhotoPoint } from '@faceaura/measure';
import sharp from 'sharp';
import { faceSize } from '../src/eyewear/face-size';
import { frameSize } from '../src/eyewear/frame-sizes';
import { DESIGNS, FRAMES } from '../src/eyewear/designs';
import { lensOutline, type FrontPoint } from '../src/eyewear/lens-outline';
import { selfieFigures } from './selfie-figures';

/** In degrees clockwise, dealt to the portraits in turn. */
const TILTS = [-25, -10, 10, 25];

interface Marked {
  file: string | Buffer;
  /** The templates' points 0 and 1: the right pupil, then the left. */
  pupils: PhotoPoint[];
}

function upright({ file, template }: LondonPortrait): Marked {
  return { file, pupils: template.slice(0, 2) };
}

async function tilted(portrait: LondonPortrait, index: number): Promise<Marked> {
  const degrees = TILTS[index % TILTS.length];
  const { width, height } = await sharp(portrait.file).metadata();
  const turned = sharp(portrait.file).rotate(degrees, { background: '#ccc' }).jpeg({ quality: 92 });
  const { data, info } = await turned.toBuffer({ resolveWithObject: true });
  const [cos, sin] = [Math.cos, Math.sin].map((of) => of((degrees * Math.PI) / 180));
  const pupils = upright(portrait).pupils.map(({ x, y }) => ({
    x: info.width / 2 + (x - width / 2) * cos - (y - height / 2) * sin,
    y: info.height / 2 + (x - width / 2) * sin + (y - height / 2) * cos,
  }));
  return { file: data, pupils };
}

/** How far from each marked pupil the try-on puts a lens's centre, and its middle, in percent of the pupil distance. */
async function misses(
  { lab }: SuiteContext,
  { file, pupils }: Marked,
): Promise<Record<'centres' | 'middles', number[]>> {
  const [scanned, { width }] = await Promise.all([lab.scan(file, { needs: ['mesh'] }), sharp(file).metadata()]);
  // A refused photo gives NaN, which fails.
  if (!('scan' in scanned) || !scanned.scan.face?.mesh) return { centres: [NaN], middles: [NaN] };
  const scale = scanned.scan.width / width;
  const marks = pupils.map(({ x, y }) => ({ x: x * scale, y: y * scale }));
  const face = faceFrame(scanned.scan.face.mesh);
  const { pupilDistance, frameWidth } = faceSize(scanned.scan, face);
  const { toPhoto } = lookSpace(face, pupilDistance);
  const missesOf = (points: FrontPoint[]): number[] =>
    points.map(({ x, y }, side) => (100 * distance(toPhoto([x, y, 0]), marks[side])) / distance(marks[0], marks[1]));
  return {
    centres: missesOf([-1, 1].map((side) => ({ x: (side * pupilDistance) / 2, y: 0 }))),
    middles: FRAMES.flatMap((id) => {
      const { middle } = lensOutline(DESIGNS[id], frameSize(id, frameWidth));
      return missesOf([{ ...middle, x: -middle.x }, middle]);
    }),
  };
}

export async function tryOnFigures(context: SuiteContext, toolId: string): Promise<Figure[]> {
  const { neutral } = london(context.data);
  const leaning = await Promise.all(context.sample(neutral, 12).map(tilted));
  const [level, tipped] = await Promise.all(
    [neutral.map(upright), leaning].map((photos) => Promise.all(photos.map((photo) => misses(context, photo)))),
  );
  const reports = (await analyzeRows(context.lab, toolId, neutral)).filter(hasReport);
  const farthest = (id: string, rows: typeof level): Figure => ({
    id: `lens-centres-${id}`,
    label: `Try-on, ${id} photos: farthest optical centre from its pupil, of the pupil distance`,
    value: Math.max(...rows.flatMap(({ centres }) => centres)),
    unit: 'percent',
    count: rows.length,
    atMost: 3,
  });
  return [
    {
      id: 'pupil-distance',
      label: 'Mean `pupilDistance`, from the iris',
      value: mean(reports.map(({ report }) => report.metrics.pupilDistance?.value ?? NaN)),
      unit: 'mm',
      count: reports.length,
      atLeast: 60,
      atMost: 66,
    },
    ...(await selfieFigures(context, toolId)),
    farthest('upright', level),
    farthest('tilted', tipped),
    {
      id: 'lens-middles',
      label: 'Try-on, all frames: mean gap from the middle of a lens’s outline to its pupil, of the pupil distance',
      value: mean(level.flatMap(({ middles }) => middles)),
      unit: 'percent',
      count: level.length,
      atMost: 10,
    },
  ];
}
