import { analyzeRows, fairFace, groupedBy, hasReport, percentWhere, spreadSample } from '@faceaura/eval';
import type { Suite, Table } from '@faceaura/eval';
import { mean } from '@faceaura/measure';
import { bandOf } from '../src/estimate';
import { agedFaces, fitAgeModel, isLondon, meanError, percentInBand, percentInRange, type Estimated } from './model';

const TOOL = 'age-detector';

function tableBy(title: string, rows: Estimated[], labelOf: (row: Estimated) => string): Table {
  return {
    title: `FairFace by ${title.toLowerCase()}`,
    columns: [title, 'Faces', 'Right band', 'Mean estimate less band middle'],
    rows: groupedBy(rows, labelOf).map(([label, group]) => [
      label,
      group.length,
      `${percentInBand(group).toFixed(1)}%`,
      `${mean(group.map(({ value, age }) => value - age)).toFixed(1)} years`,
    ]),
  };
}

export default {
  id: 'age',
  title: 'Age',
  position: 60,
  method:
    "face-api's age network reads the levelled face and its mirror image. Its last layer is refitted by ridge " +
    'regression on FairFace and London, and the range is set from the errors on London. Figures come from five-fold ' +
    'cross-validation by person, but for the two that run the built tool. London has neutral and smiling studio ' +
    'portraits of mostly young adults, so the range is untested on older people, whom the model reads as younger ' +
    "than they are. FairFace's bands are its annotators' impressions. Neither set has children. " +
    'The penalty and the weight of London were chosen on the same photos, which flatters the figures a little.',
  async run({ lab, data, quick, sample }) {
    const photos = fairFace(data);
    const { heldOut } = fitAgeModel(await agedFaces(data, sample(photos, 120)));
    const studio = heldOut.filter(isLondon);
    const wild = heldOut.filter((face) => !isLondon(face));
    const forced = await analyzeRows(lab, TOOL, spreadSample(photos, quick ? 20 : 100), { force: true });
    const shipped = (await analyzeRows(lab, TOOL, spreadSample(studio, 20))).map(({ age, report }) => ({
      age,
      value: report?.metrics.age.value ?? NaN,
    }));
    const [onLondon, onFairFace] = [studio, wild].map(({ length }) => ({ count: length }));

    return {
      figures: [
        {
          id: 'london-error',
          label: 'Mean error on London',
          value: meanError(studio),
          unit: 'years',
          atMost: 4,
          ...onLondon,
        },
        {
          id: 'london-in-range',
          label: 'True age inside the range',
          value: percentInRange(studio),
          unit: 'percent',
          atLeast: 80,
          ...onLondon,
        },
        {
          id: 'london-range-width',
          label: 'Mean width of the range',
          value: mean(studio.map(({ low, high }) => high - low)),
          unit: 'years',
          atMost: 16,
          ...onLondon,
        },
        // A sample of 120 gives the refit little to learn from, and has a standard error of 4.5 points.
        {
          id: 'fairface-band',
          label: 'Right ten-year band on FairFace',
          value: percentInBand(wild),
          unit: 'percent',
          atLeast: quick ? 42 : 48,
          ...onFairFace,
        },
        {
          id: 'fairface-results',
          label: 'FairFace photos that get a result with `--force`',
          value: percentWhere(forced, hasReport),
          unit: 'percent',
          atLeast: 95,
          count: forced.length,
        },
        {
          id: 'built-error',
          label: 'Mean error of the built tool, on London photos that it was fitted on',
          value: meanError(shipped),
          unit: 'years',
          atMost: 4,
          count: shipped.length,
        },
      ],
      tables: [tableBy('Group', wild, ({ group = '' }) => group), tableBy('Age band', wild, ({ age }) => bandOf(age))],
    };
  },
} satisfies Suite;
