// Writes fitted.json. After `npm run build`: npx tsx apps/remotes/gender-detector/accuracy/fit.ts <data folder>
import { fairFace, groupedBy, percentWhere, runFit, withAgeGender } from '@faceaura/eval';
import { join } from 'node:path';
import { fitGenderModel, isAnswered, percentRight } from './model';

await runFit(join(import.meta.dirname, 'fitted.json'), async ({ data }) => {
  const { model, heldOut } = fitGenderModel(await withAgeGender(fairFace(data)));
  const byGroup = groupedBy(heldOut, ({ group }) => group).map(([, faces]) => Math.round(percentRight(faces)));
  return {
    data: 'FairFace (Kärkkäinen and Joo, 2021)',
    crossValidated: {
      faces: heldOut.length,
      answered: Math.round(percentWhere(heldOut, isAnswered)),
      right: Math.round(percentRight(heldOut)),
      lowestGroup: Math.min(...byGroup),
      highestGroup: Math.max(...byGroup),
    },
    model,
  };
});
