import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
// Not through the index, which would load webpack into every test that opens a database.
import { cachedFile } from '../../../tools/build/src/cached-file';
import { WORKSPACE } from '../../../tools/build/src/paths';

async function makeArchive(): Promise<Buffer> {
  const { PGlite } = await import('@supabase/lite/pglite');
  const database = await PGlite.create();
  const archive = await database.dumpDataDir('gzip');
  await database.close();
  return Buffer.from(await archive.arrayBuffer());
}

/** An archive of a new PGlite data folder. Unpacking it is several seconds quicker than running initdb. */
export async function emptyDatabase(): Promise<Buffer> {
  const { dependencies } = JSON.parse(await readFile(join(WORKSPACE, 'package.json'), 'utf8'));
  const cached = join(WORKSPACE, `node_modules/.cache/empty-database/${dependencies['@supabase/lite']}.tar.gz`);
  return readFile(await cachedFile(cached, makeArchive));
}
