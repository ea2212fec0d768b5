// Records the sample scans again, from the MIT-licensed pictures in @vladmandic/human. Run it when Scan gains a part:
// npx tsx tools/tool-cli/samples/record.ts
import { openLab } from '@faceaura/analyze';
import { testPhoto } from '@faceaura/test-support';
import { copyFileSync, writeFileSync } from 'node:fs';
import { sampleFile } from '../src/sample-scan';
import { encodeScan } from '../src/scan-file';

const SAMPLES = [
  { photo: 'portrait.jpg', needs: ['mesh', 'ageGender', 'expression'] },
  { photo: 'full-body.jpg', needs: ['pose'] },
] as const;

const lab = await openLab();
try {
  for (const { photo, needs } of SAMPLES) {
    const scanned = await lab.scan(await testPhoto(photo), { needs });
    if ('refusal' in scanned) throw new Error(`${photo} was refused: ${scanned.refusal}`);
    writeFileSync(sampleFile(needs, 'json.gz'), encodeScan(scanned.scan));
    copyFileSync(await testPhoto(photo), sampleFile(needs, 'jpg'));
  }
} finally {
  await lab.close();
}
