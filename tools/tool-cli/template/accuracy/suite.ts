// npx faceaura-tool eval <tool-id> <folder of photos>
import { readManifest } from '@faceaura/build';
import { analyzeRows, hasReport, percentWhere, photosIn, type Figure, type Suite } from '@faceaura/eval';
import { join } from 'node:path';

const manifest = readManifest(join(import.meta.dirname, '..'));
const VERDICTS = ['narrower', 'level', 'wider'];

export default {
  id: manifest.id,
  title: manifest.title.en,
  position: manifest.menuPosition,
  method:
    'Every photo in the folder is scanned. One in a subfolder that is named after a verdict should get that verdict.',
  async run({ lab, data, sample }) {
    const rows = await analyzeRows(lab, manifest.id, sample(photosIn(data), 10));
    const labelled = rows.filter(hasReport).filter(({ folder }) => VERDICTS.includes(folder));
    const figures: Figure[] = [
      {
        id: 'reported',
        label: 'Photos that get a report',
        value: percentWhere(rows, hasReport),
        unit: 'percent',
        count: rows.length,
        atLeast: 80,
      },
      {
        id: 'agreement',
        label: 'Verdicts that match their folder',
        value: percentWhere(labelled, ({ report, folder }) => report.verdict === folder),
        unit: 'percent',
        count: labelled.length,
        atLeast: 70,
      },
    ];
    return { figures: figures.filter(({ count }) => count > 0) };
  },
} satisfies Suite;
