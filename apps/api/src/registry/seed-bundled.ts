import { builtReleaseSchema, MAPS_FILE, RELEASE_FILE } from '@faceaura/api-schema';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Database } from '../database/database';
import { StartError } from '../settings/start-error';
import { audit } from './audit-log';
import type { NewRelease } from './check-publication';
import { seed } from './rollout';
import { changeTool, ensureTool, insertRelease, readReleases } from './tool-store';

function readBundled(folder: string): NewRelease {
  try {
    const built = builtReleaseSchema.parse(JSON.parse(readFileSync(join(folder, RELEASE_FILE), 'utf8')));
    const mapsFile = join(folder, MAPS_FILE);
    return {
      built,
      maps: existsSync(mapsFile) ? readFileSync(mapsFile, 'utf8') : undefined,
      files: new Map(Object.keys(built.integrity).map((path) => [path, readFileSync(join(folder, path))])),
    };
  } catch (error) {
    throw new StartError(`${folder} does not hold a built release. Build it again, or remove it.\n${error}`);
  }
}

/** Copies the remotes that came with the server into the registry, where their files outlive the next upgrade. */
export async function seedBundled(db: Database, remotesDir: string): Promise<void> {
  const folders = existsSync(remotesDir) ? readdirSync(remotesDir, { withFileTypes: true }) : [];
  for (const folder of folders.filter((entry) => entry.isDirectory())) {
    const release = readBundled(join(remotesDir, folder.name));
    const { manifest, hash } = release.built;
    await ensureTool(db, manifest.id);
    await changeTool(db, manifest.id, async (rollout, transaction) => {
      const known = (await readReleases(transaction, manifest.id)).find(({ built }) => built.hash === hash);
      const seeded = rollout.revoked?.includes(manifest.version) ? rollout : seed(rollout, hash);
      if (!known || (known.pruned && seeded !== rollout)) await insertRelease(transaction, release, 'bundled');
      if (seeded !== rollout) {
        await audit(
          transaction,
          { kind: 'platform' },
          { tool: manifest.id, action: 'seed', version: manifest.version },
        );
      }
      return seeded;
    });
  }
}
