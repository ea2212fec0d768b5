import {
  agreementFigures,
  analyzeRows,
  commonestPercent,
  hasReport,
  london,
  percentWhere,
  scanLondonPairs,
  type Figure,
  type Suite,
  type SuiteContext,
  type Table,
} from '@faceaura/eval';
import { mean } from '@faceaura/measure';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { LABELLED_SHAPES, SHAPES } from '../src/shapes';
import { commonestCutFigure, severalPhotoFigures } from './advice-figures';
import { crossValidate, type Trial } from './cross-validate';
import { heldOutFigures } from './held-out-figures';
import { templateRatios } from './templates';
import { trainingData } from './training-data';
import { tryOnFigures } from './try-on-figures';

const TOOL = 'face-shape-detector';
const SCORE_BANDS = [
  [0, 40],
  [40, 55],
  [55, 70],
  [70, 100],
];

const METHOD = `
The classifier is a logistic regression with quadratic terms on the pose-corrected mesh, fitted by
\`apps/remotes/face-shape-detector/accuracy/fit.ts\` on the photos labelled by Pasupa, Sunhem and Loo (2019) and by Niten
Lama. It is penalised for changing between the neutral and smiling photos of the London Set. Nearly all the labelled faces
are women's, so it also discounts the direction in which London's men differ from its women; it infers nobody's gender.

The rows down to the one on men come from ten-fold cross-validation, dealt five times. Each fold fits the whole model anew,
calibration included, without a tenth of the labelled faces, of London's people and of the people with everyday photos. The
labelled sets repeat celebrities without naming them, so each face shares a fold with the face most like it; some repeats
will escape that. The features and penalties were chosen by cross-validation on these same sets, so the figures may be a
little high: nearby penalties give up to a point less accuracy, and several points less agreement in the studio. Each face has one label, though shapes blend.

**One photo is not enough for a shape.** The everyday photos are hussein073's web photos of celebrities; each person counts
equally, and three photos are read together by averaging their scores. London's pairs share a camera and a minute, so they
agree far more often than a visitor's photos will.

The rows on sets of photos join their meshes, as the site does, and use held-out models too. No question is answered. The cuts' weights were chosen on these same people
and on London. Familiar cuts start ahead, which steadies the advice and also makes strangers' advice more alike.

The other figures come from the built tool. The hairline's constants and the level at which the jaw is measured were chosen
on these London portraits. The mesh infers the head beneath the hair and does not follow the forehead's width, so the page
shows \`foreheadToCheek\`, and names diamond and triangle, only once the visitor sets it. Until then the report holds a
guess with a wide range. Those two shapes have no labelled examples.

The try-on is compared with the pupils in the templates, on the portraits as they are and turned by 10° and 25°
either way. A lens's optical centre belongs on the pupil. The middle of its outline does not: as on real glasses, it lies a
few millimetres further out and lower. The set has no measured pupil distances, so only their mean can be checked.
`;

function trialTables(trials: readonly Trial[]): Table[] {
  const percent = (rows: readonly Trial[], passes: (trial: Trial) => boolean): string =>
    `${percentWhere(rows, passes).toFixed(0)}%`;
  return [
    {
      title: 'Verdicts by label',
      columns: ['Label', ...LABELLED_SHAPES],
      rows: LABELLED_SHAPES.map((label) => {
        const rows = trials.filter(({ truth }) => truth === label);
        return [label, ...LABELLED_SHAPES.map((shape) => percent(rows, ({ guesses }) => guesses[0] === shape))];
      }),
    },
    {
      title: 'Calibration of the top score',
      columns: ['Score', 'Share of faces', 'Mean score', 'Right'],
      rows: SCORE_BANDS.map(([low, high]) => {
        const isInBand = ({ confidence }: Trial): boolean => 100 * confidence > low && 100 * confidence <= high;
        const rows = trials.filter(isInBand);
        return [
          `${low} to ${high}%`,
          percent(trials, isInBand),
          `${(100 * mean(rows.map(({ confidence }) => confidence))).toFixed(0)}%`,
          percent(rows, ({ truth, guesses }) => guesses[0] === truth),
        ];
      }),
    },
  ];
}

async function londonFigures({ lab, data, sample }: SuiteContext): Promise<Figure[]> {
  const set = london(data);
  const [neutral, smiling, turned] = await Promise.all([
    analyzeRows(lab, TOOL, set.neutral),
    analyzeRows(lab, TOOL, set.smiling),
    analyzeRows(lab, TOOL, sample(set.turned, 12)),
  ]);
  const fronts = [...neutral, ...smiling];
  const measured = neutral.filter(hasReport);
  const men = fronts.filter(({ gender }) => gender === 'male');
  const verdicts = fronts.flatMap(({ report }) => report?.verdict ?? []);
  const agreement = (metric: keyof ReturnType<typeof templateRatios>, correlation: number): Figure[] =>
    agreementFigures({
      metric,
      measured: measured.map(({ report }) => report.metrics[metric].value),
      truth: measured.map(({ template }) => templateRatios(template)[metric]),
      correlation,
      meanGap: { percent: 3 },
    });
  return [
    {
      id: 'fronts-refused',
      label: 'London front views refused',
      value: fronts.length - verdicts.length,
      unit: 'count',
      count: fronts.length,
      atMost: 0,
    },
    {
      id: 'commonest',
      label: 'Front views given the commonest verdict',
      value: commonestPercent(verdicts),
      unit: 'percent',
      count: verdicts.length,
      atMost: 45,
    },
    commonestCutFigure(fronts.flatMap(({ report }) => report ?? [])),
    {
      id: 'turned-refused',
      label: 'Three-quarter and profile views refused',
      value: percentWhere(turned, ({ report }) => !report),
      unit: 'percent',
      count: turned.length,
      atLeast: 100,
    },
    ...agreement('lengthToWidth', 0.78),
    ...agreement('jawToCheek', 0.65),
    {
      id: 'forehead-held',
      label: "`foreheadToCheek` before it is set: ranges that hold the templates' width",
      value: percentWhere(measured, ({ report, template }) => {
        const { low = NaN, high = NaN } = report.metrics.foreheadToCheek;
        const truth = templateRatios(template).foreheadToCheek;
        return low <= truth && truth <= high;
      }),
      unit: 'percent',
      count: measured.length,
      atLeast: 75,
    },
    {
      id: 'built-men-square',
      label: 'Men given square or triangle by the built tool',
      value: percentWhere(men, ({ report }) => ['square', 'triangle'].includes(report?.verdict ?? 'square')),
      unit: 'percent',
      count: men.length,
      atMost: 55,
    },
  ];
}

async function variantFigures({ lab, data }: SuiteContext): Promise<Figure[]> {
  const folder = join(data, 'photo-variants');
  const files = ['clean.jpg', ...readdirSync(join(folder, 'same')).map((name) => join('same', name))];
  const [clean, ...variants] = await analyzeRows(
    lab,
    TOOL,
    files.map((name) => ({ file: join(folder, name) })),
  );
  // A refused variant gives NaN, which fails.
  const jaw = ({ report }: typeof clean): number => report?.metrics.jawToCheek.value ?? NaN;
  const score = ({ report }: typeof clean, shape: string): number => report?.scores?.[shape] ?? NaN;
  const scoreGaps = variants.flatMap((row) => SHAPES.map((shape) => Math.abs(score(row, shape) - score(clean, shape))));
  const jawGaps = variants.map((row) => 100 * Math.abs(jaw(row) / jaw(clean) - 1));
  const count = variants.length;
  return [
    {
      id: 'variants-score',
      label: 'One photo saved in other ways: largest change of a score',
      value: Math.max(...scoreGaps),
      unit: 'score',
      count,
      atMost: 0.1,
    },
    {
      id: 'variants-jaw',
      label: 'One photo saved in other ways: largest change of `jawToCheek`',
      value: Math.max(...jawGaps),
      unit: 'percent',
      count,
      atMost: 1.5,
    },
  ];
}

export default {
  id: 'face-shape',
  title: 'Face shape',
  position: 10,
  method: METHOD,
  async run(context) {
    const training = trainingData(context.data, await scanLondonPairs(context.lab, context.data));
    const heldOut = crossValidate(training, context.quick ? 1 : undefined);
    return {
      figures: [
        ...heldOutFigures(training, heldOut, context.quick),
        ...severalPhotoFigures(heldOut.albumModels, training.albumMeshes),
        ...(await londonFigures(context)),
        ...(await variantFigures(context)),
        ...(await tryOnFigures(context, TOOL)),
      ],
      tables: trialTables(heldOut.trials),
    };
  },
} satisfies Suite;
