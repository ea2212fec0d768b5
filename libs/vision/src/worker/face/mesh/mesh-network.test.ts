import { distance, mean } from '@faceaura/measure';
import { testPhoto } from '@faceaura/test-support';
import '@tensorflow/tfjs-backend-wasm';
import { registerOp } from '@tensorflow/tfjs-converter';
import { cast, div, expandDims, matMul, setBackend, tensor3d } from '@tensorflow/tfjs-core';
import sharp from 'sharp';
import { packModel } from '../../../../build/model-file';
import { meshFile, stagedMeshModel, wholeMeshModel } from '../../../../build/staged-mesh';
import { expandWeights } from '../../download/expand-weights';
import { REGIONS } from './mesh-graph';
import { loadMeshModel, MESH_SIZE, runMesh } from './mesh-network';

/** The whole graph's own refined outputs, in the order of `REGIONS`. */
const WHOLE_OUTPUTS = ['Identity_3', 'Identity_1', 'Identity_2', 'Identity_5', 'Identity_6'];

let staged, whole, shipped;

beforeAll(async () => {
  await setBackend('wasm');
  // The whole graph multiplies matrices of integers, which the WASM backend refuses.
  registerOp('MatMul', ({ inputs: [a, b] }) => cast(matMul(cast(a, 'float32'), cast(b, 'float32')), a.dtype));
  const load = async (model) => loadMeshModel(new Uint8Array(packModel(await model)));
  [staged, whole] = await Promise.all([load(stagedMeshModel()), load(wholeMeshModel())]);
  shipped = loadMeshModel(expandWeights(await meshFile()));
}, 60_000);

test.each([0, 14, -25])('staged and shrunk, it places points as the whole graph does, leaning %i°', async (lean) => {
  const leaning = await sharp(await testPhoto('portrait.jpg'))
    .rotate(lean)
    .toBuffer({ resolveWithObject: true });
  const side = Math.round(0.6 * leaning.info.width);
  const margin = Math.round((leaning.info.width - side) / 2);
  const rgb = await sharp(leaning.data)
    .extract({ left: margin, top: margin, width: side, height: side })
    .resize(MESH_SIZE)
    .raw()
    .toBuffer();
  const picture = () => tensor3d(Float32Array.from(rgb), [MESH_SIZE, MESH_SIZE, 3]);

  const { points, presence } = runMesh(staged, picture, 'fine');
  const expected = whole.execute(expandDims(div(picture(), 255)), WHOLE_OUTPUTS).map((output) => output.dataSync());
  const gaps = REGIONS.flatMap(({ outputs }) => outputs).flatMap((output, part) =>
    output.points.map((index, at) =>
      Math.hypot(points[index].x - expected[part][2 * at], points[index].y - expected[part][2 * at + 1]),
    ),
  );

  expect(presence).toBeGreaterThan(0.9);
  expect(points).toHaveLength(478);
  expect(Math.max(...gaps)).toBeLessThan(0.01);

  const shifts = runMesh(shipped, picture, 'fine').points.map((point, index) => distance(point, points[index]));
  expect(mean(shifts)).toBeLessThan(MESH_SIZE / 1000);
});
