import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
// Not through the index, which would load webpack into every test that opens a database.
import { WORKSPACE } from '../../../tools/build/src/paths';

/** An archive of a new PGlite data folder. Unpacking it is several seconds quicker than running initdb. */
export async function emptyDatabase(): Promise<Buffer> {
  const { dependencies } = JSON.parse(await readFile(join(WORKSPACE, 'package.json'), 'utf8'));
  const cached = join(WORKSPACE, `node_modules/.cache/empty-database/${dependencies['@supabase/lite']}.tar.gz`);
  if (!existsSync(cached)) {
    const { PGlite } = await import('@supabase/lite/pglite');
    const database = await PGlite.create();
    const archive = await database.dumpDataDir('gzip');
    await database.close();
    // Builds and tests run side by side, and must never read half a file.
    const partial = `${cached}.${randomUUID()}`;
    await mkdir(dirname(cached), { recursive: true });
    await writeFile(partial, Buffer.from(await archive.arrayBuffer()));
    await rename(partial, cached);
  }
  return readFile(cached);
}
