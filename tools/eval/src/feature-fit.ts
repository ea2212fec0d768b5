import { faceFrame, round, smileOf, type Limit } from '@faceaura/measure';
import { mean, sampleStandardDeviation } from 'simple-statistics';
import { runFit } from './fitting';
import { fitFeature, type Feature } from './gauges';
import { scanLondonPairs, type LondonPair } from './norms';

/** In standard deviations above the neutral faces' mean: about one in a hundred of them, and one in five thousand. */
const SMILE_DEVIATIONS: Limit = { warn: 2.3, refuse: 3.5 };

/** The values of `smileOf` that a resting mouth seldom and hardly ever reaches. */
function smileLimit(people: readonly LondonPair[]): Limit {
  const smiles = people.map(({ neutral }) => smileOf(faceFrame(neutral.mesh)));
  const at = (deviations: number): number => round(mean(smiles) + deviations * sampleStandardDeviation(smiles), 3);
  return { warn: at(SMILE_DEVIATIONS.warn), refuse: at(SMILE_DEVIATIONS.refuse) };
}

/** The body of a feature tool's fit script. */
export function runFeatureFit<Metric extends string>(outFile: string, feature: Feature<Metric>): Promise<void> {
  return runFit(outFile, async ({ data, lab }) => {
    const people = await scanLondonPairs(lab, data);
    return {
      data: 'Face Research Lab London Set (DeBruine and Jones, 2017; CC BY 4.0), neutral front views and their templates',
      people: people.length,
      smile: smileLimit(people),
      ...fitFeature(feature, people),
    };
  });
}
