import { featureFigures, type Suite } from '@faceaura/eval';
import { eyes } from './eyes';

export default {
  id: 'eye-shape',
  title: 'Eye shape',
  position: 20,
  method: `Each metric is compared with the same proportion in the London Set's templates. It is the mean of a reading from
the mesh and one from points that a fitted correction moves to where the pixels put them, calibrated by a straight line.
All of that is refitted in ten folds, though the readings were chosen on the same people.

A shape or trait is named when its metric lies in the outer fifth of the portraits. There are no labelled eye shapes to
check the names against, and the crease is asked for and not measured. The portraits are evenly lit and mostly of white
adults; a phone photo will be less exact.`,
  run: (context) =>
    featureFigures(context, {
      toolId: 'eye-shape-detector',
      feature: eyes,
      floors: {
        eyeAspect: { correlation: 0.78, meanGap: { percent: 1 } },
        canthalTilt: { correlation: 0.66, meanGap: { degrees: 0.2 } },
        eyeSpacing: { correlation: 0.6, meanGap: { percent: 1 } },
        eyeToFace: { correlation: 0.6, meanGap: { percent: 1 } },
      },
    }),
} satisfies Suite;
