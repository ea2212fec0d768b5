import { builtToolIds } from '@faceaura/analyze';
import { BUDGET_BYTES, distPath, openingBytes } from '@faceaura/build';
import { readdirSync, statSync } from 'node:fs';
import { sum } from 'simple-statistics';
import type { Measure, Row } from '../measure';

const FACE_ENGINE = ['worker.js', 'face.js', 'tfjs-simd.wasm', 'face-detector.bin', 'face-points.bin'];
const BODY_ENGINE = ['worker.js', 'body.js', 'pose.wasm', 'pose.task'];

/** The Brotli size of built files, named without their hashes. */
function kilobytes(folder: string, names: string[]): number {
  const built = readdirSync(distPath(folder));
  const sizes = names.map((name) => {
    const file = built.find((one) => one.replace(/\.[0-9a-f]+\./, '.') === `${name}.br`);
    if (!file) throw new Error(`The build has no ${name} in dist/${folder}.`);
    return statSync(distPath(folder, file)).size;
  });
  return sum(sizes) / 1000;
}

function download(label: string, names: string[], atMost: number): Row {
  return { label: `Engine and models: ${label}`, value: kilobytes('vision', names) / 1000, unit: 'MB', atMost };
}

function opening(id: string): Row {
  const { code, texts } = openingBytes(distPath('remotes', id));
  return {
    label: `\`${id}\`, with one language`,
    value: (code + texts) / 1000,
    unit: 'kB',
    atMost: BUDGET_BYTES / 1000,
  };
}

export function sizeRows(): Row[] {
  return [
    { label: "The home page's script", value: kilobytes('shell/browser/assets', ['main.js']), unit: 'kB', atMost: 129 },
    download('face geometry', [...FACE_ENGINE, 'face-mesh.bin'], 1.9),
    download('age or gender', [...FACE_ENGINE, 'age-gender.bin'], 1.5),
    download('emotion', [...FACE_ENGINE, 'expression.bin'], 1.5),
    download('body', BODY_ENGINE, 7),
    ...builtToolIds().map(opening),
  ];
}

export const sizes: Measure = {
  id: 'sizes',
  title: 'Sizes',
  method: 'In Brotli bytes, as they are served. `npm run build` fails if one is over its budget.',
  run: async () => sizeRows(),
};
