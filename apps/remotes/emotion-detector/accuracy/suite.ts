import { analyzeRows, percentWhere, type Suite } from '@faceaura/eval';
import { crossValidate, posedFaces } from './model';

export default {
  id: 'emotion',
  title: 'Emotion',
  position: 80,
  method:
    "face-api's expression network reads the levelled face and its mirror image. Two numbers, fitted on London, " +
    'soften its scores and lift that of happy; the first two figures come from five-fold ' +
    'cross-validation by person. Some sitters barely smile in their smiling photo. **Only neutral and happy have ' +
    "labelled photos here.** The other five scores are the network's own, softened, and their accuracy is unknown.",
  async run({ lab, data }) {
    const faces = await posedFaces(lab, data);
    const { neutral, happy } = crossValidate(faces);
    const built = await analyzeRows(lab, 'emotion-detector', faces);
    const common = { unit: 'percent', count: faces.length / 2 } as const;
    return {
      figures: [
        { id: 'happy', label: 'Smiling read as happy', value: happy, atLeast: 75, ...common },
        { id: 'neutral', label: 'Neutral read as neutral', value: neutral, atLeast: 90, ...common },
        {
          id: 'built',
          label: 'Both, by the built tool, on the photos that it was fitted on',
          value: percentWhere(built, ({ asked, report }) => report?.verdict === asked),
          unit: 'percent',
          count: built.length,
          atLeast: 85,
        },
      ],
    };
  },
} satisfies Suite;
