import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, rename, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';

/** Makes the file unless it is there already, and gives its path. */
export async function cachedFile(path: string, make: () => Promise<Buffer>): Promise<string> {
  if (existsSync(path)) return path;
  // Builds and tests run side by side, and must never read half a file.
  const partial = `${path}.${randomUUID()}`;
  await mkdir(dirname(path), { recursive: true });
  await writeFile(partial, await make());
  await rename(partial, path);
  return path;
}
