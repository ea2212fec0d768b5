import type { ScanOrder } from '../types';
import type { OnProgress } from '../worker-api';
import type { AssetName } from './download/asset-name';
import { bytesOf, downloadAll, importVerified } from './download/downloads';
import type { Engine } from './engine';
import { faceAssets } from './face/face-assets';

interface EngineEntry {
  /** The files that this order needs, the engine's script among them. None if the engine has nothing to add. */
  assets(order: ScanOrder): AssetName[];
  load(): Promise<Engine>;
}

let faceEngine: Engine | undefined;

const ENGINES: EngineEntry[] = [
  {
    assets: faceAssets,
    async load() {
      const { createFaceEngine } = await importVerified(
        'face.js',
        () => import(/* webpackChunkName: "face" */ './face/face-engine'),
      );
      return (faceEngine ??= createFaceEngine(bytesOf));
    },
  },
];

/** Fetches and readies only what this order needs. */
export async function loadEngines(order: ScanOrder, onProgress: OnProgress): Promise<Engine[]> {
  const needed = ENGINES.filter(({ assets }) => assets(order).length > 0);
  await downloadAll(
    needed.flatMap(({ assets }) => assets(order)),
    onProgress,
  );
  return Promise.all(
    needed.map(async ({ load }) => {
      const engine = await load();
      await engine.prepare(order);
      return engine;
    }),
  );
}
