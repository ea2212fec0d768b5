import { builtReleaseSchema, RELEASE_FILE, releaseFolder, toRelease, type BuiltRelease } from '@faceaura/api-schema';
import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { sendFile } from '../files/send-file';
import { IMMUTABLE } from '../http/cache-control';
import { HttpError } from '../http/http-error';
import { StartError } from '../start-error';
import type { ToolRegistry } from './registry';

async function readRelease(folder: string): Promise<BuiltRelease> {
  const file = join(folder, RELEASE_FILE);
  try {
    return builtReleaseSchema.parse(JSON.parse(await readFile(file, 'utf8')));
  } catch (error) {
    throw new StartError(`${file} is not a built release. Run "npm run build".\n${error}`);
  }
}

/** Serves the remotes that were built with the server, one release each. */
export async function bundledRegistry(remotesDir: string): Promise<ToolRegistry> {
  const ids = existsSync(remotesDir) ? await readdir(remotesDir) : [];
  const releases = await Promise.all(ids.map((id) => readRelease(join(remotesDir, id))));
  const tools = releases
    .map((built) => ({ ...built.manifest, ...toRelease(built, releaseFolder(built.manifest.id, built.hash)) }))
    .sort((a, b) => a.menuPosition - b.menuPosition || a.id.localeCompare(b.id));

  return {
    tools: async () => tools,
    async sendFile(reply, { toolId, hash, path }) {
      const isServed = releases.some((built) => built.manifest.id === toolId && built.hash === hash);
      if (!isServed) throw new HttpError(404, 'No such release.');
      return sendFile(reply, join(remotesDir, toolId), path, IMMUTABLE);
    },
  };
}
