// Writes fitted.json. Run: npx tsx apps/remotes/lip-shape-detector/accuracy/fit.ts <data folder>
import { fitFeature, runFit, scanLondonPairs, smileLimit } from '@faceaura/eval';
import { join } from 'node:path';
import { lips } from './lips';

await runFit(join(import.meta.dirname, 'fitted.json'), async ({ data, lab }) => {
  const people = await scanLondonPairs(lab, data);
  return {
    data: 'Face Research Lab London Set (DeBruine and Jones, 2017; CC BY 4.0), neutral front views and their templates',
    people: people.length,
    smile: smileLimit(people),
    ...fitFeature(lips, people),
  };
});
