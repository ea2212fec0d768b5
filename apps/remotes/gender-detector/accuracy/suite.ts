import { analyzeRows, fairFace, groupedBy, london, percentWhere, withAgeGender, type Suite } from '@faceaura/eval';
import { fitGenderModel, isAnswered, percentRight, type Judged } from './model';

function ofGender(rows: readonly Judged[], wanted: string): Judged[] {
  return rows.filter(({ gender }) => gender === wanted);
}

export default {
  id: 'gender',
  title: 'Gender',
  position: 70,
  method:
    "face-api's gender network reads the levelled face and its mirror image. Its last layer is refitted by " +
    'logistic regression on FairFace, with women and men weighted alike, and FairFace figures come from five-fold ' +
    'cross-validation with the photo checks forced. The limit below which it says `uncertain` is set on those same ' +
    'held-out scores. "Right" means agreeing with FairFace\'s annotators, who chose between two labels by looking: ' +
    'it says nothing about identity. London was not used in fitting, and its labels are self-reported.',
  async run({ lab, data, quick, sample }) {
    const { heldOut } = fitGenderModel(await withAgeGender(sample(fairFace(data), 120)));
    const answered = heldOut.filter(isAnswered).length;
    const gap = Math.abs(percentRight(ofGender(heldOut, 'female')) - percentRight(ofGender(heldOut, 'male')));
    const studio = (await analyzeRows(lab, 'gender-detector', sample(london(data).neutral, 20))).map(
      ({ gender, report }) => ({ gender, verdict: report?.verdict }),
    );
    const shown = (value: number): string => `${value.toFixed(1)}%`;

    return {
      // In a sample of 120, one face moves the share that is right by 1 point, and the gap by 2.
      figures: [
        {
          id: 'answered',
          label: 'FairFace photos that get feminine or masculine',
          value: percentWhere(heldOut, isAnswered),
          unit: 'percent',
          count: heldOut.length,
          atLeast: 75,
        },
        {
          id: 'right',
          label: 'Right, among those',
          value: percentRight(heldOut),
          unit: 'percent',
          count: answered,
          atLeast: quick ? 89 : 93,
        },
        {
          id: 'gap',
          label: 'Gap between women and men',
          value: gap,
          unit: 'points',
          count: answered,
          atMost: quick ? 12 : 6,
        },
        {
          id: 'london-answered',
          label: 'London portraits that the built tool answers',
          value: percentWhere(studio, isAnswered),
          unit: 'percent',
          count: studio.length,
          atLeast: 75,
        },
        {
          id: 'london-right',
          label: 'Right, among those portraits',
          value: percentRight(studio),
          unit: 'percent',
          count: studio.filter(isAnswered).length,
          atLeast: 93,
        },
      ],
      tables: [
        {
          title: 'FairFace by group',
          columns: ['Group', 'Faces', 'Answered', 'Right', 'Right for women', 'Right for men'],
          rows: groupedBy(heldOut, ({ group }) => group).map(([group, faces]) => [
            group,
            faces.length,
            shown(percentWhere(faces, isAnswered)),
            ...[faces, ofGender(faces, 'female'), ofGender(faces, 'male')].map(percentRight).map(shown),
          ]),
        },
      ],
    };
  },
} satisfies Suite;
