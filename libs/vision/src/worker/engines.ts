import type { Need } from '@faceaura/measure';
import { missingNeeds } from '../missing-needs';
import type { ScanOrder } from '../types';
import type { OnProgress } from '../worker-api';
import { poseAssets, requirePoseSupport, silhouetteAssets } from './body/body-assets';
import type { AssetName } from './download/asset-name';
import { bytesOf, downloadAll, importVerified } from './download/downloads';
import type { Engine } from './engine';
import { faceAssets } from './face/face-assets';

interface EngineEntry {
  /** The files that this order needs, the engine's script among them. None if the engine has nothing to add. */
  assets(order: ScanOrder): AssetName[];
  /** Throws if this browser cannot run the engine, before anything is downloaded for it. */
  requireSupport?(): void;
  load(): Promise<Engine>;
}

let faceEngine: Engine | undefined;
let poseEngine: Engine | undefined;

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
  {
    assets: poseAssets,
    requireSupport: requirePoseSupport,
    async load() {
      const { createPoseEngine } = await importVerified(
        'body.js',
        () => import(/* webpackChunkName: "body" */ './body/pose-engine'),
      );
      return (poseEngine ??= createPoseEngine(bytesOf));
    },
  },
  {
    assets: silhouetteAssets,
    async load() {
      const { silhouetteEngine } = await importVerified(
        'silhouette.js',
        () => import(/* webpackChunkName: "silhouette" */ './body/silhouette-engine'),
      );
      return silhouetteEngine;
    },
  },
];

const prepared = new Set<Need>();

export function isPrepared(needs: readonly Need[]): boolean {
  return needs.every((need) => prepared.has(need));
}

/** Fetches and readies only what this order needs. */
export async function loadEngines(order: ScanOrder, onProgress: OnProgress): Promise<Engine[]> {
  const needed = ENGINES.filter(({ assets }) => assets(order).length > 0);
  needed.forEach(({ requireSupport }) => requireSupport?.());
  await downloadAll(
    needed.flatMap(({ assets }) => assets(order)),
    onProgress,
  );
  const engines = await Promise.all(
    needed.map(async ({ load }) => {
      const engine = await load();
      await engine.prepare(order);
      return engine;
    }),
  );
  if (!order.silhouette) missingNeeds(order).forEach((need) => prepared.add(need));
  return engines;
}
