// Writes fitted.json. Run: npx tsx apps/remotes/lip-shape-detector/accuracy/fit.ts <data folder>
import { runFeatureFit } from '@faceaura/eval';
import { join } from 'node:path';
import { lips } from './lips';

await runFeatureFit(join(import.meta.dirname, 'fitted.json'), lips);
