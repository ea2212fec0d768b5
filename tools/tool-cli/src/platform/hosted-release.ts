import { builtReleaseSchema, ENTRY_FILE, RELEASE_FILE } from '@faceaura/api-schema';
import { brotli } from '@faceaura/build';
import { createHash } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Build } from '../build-release';

const TIMEOUT_MS = 30_000;

/** People paste the folder, with or without its slash, or the address of a file in it. */
function folderUrl(address: string): string {
  if (!/^https?:\/\//i.test(address) || !URL.canParse(address)) {
    throw new Error(`--url must be an http or https address, and is "${address}".`);
  }
  const { origin, pathname } = new URL(address);
  const parts = pathname.split('/').filter(Boolean);
  if ([ENTRY_FILE, RELEASE_FILE].includes(parts.at(-1) ?? '')) parts.pop();
  return [origin, ...parts, ''].join('/');
}

async function download(url: string): Promise<Buffer> {
  const response = await fetch(url, { signal: AbortSignal.timeout(TIMEOUT_MS) }).catch((error: Error) => {
    throw new Error(`${url} could not be fetched: ${((error.cause ?? error) as Error).message}`);
  });
  if (!response.ok) throw new Error(`${url} answered ${response.status}. Upload every file of the build first.`);
  return Buffer.from(await response.arrayBuffer());
}

/** Copies the release that is hosted at `address`, and makes sure that every file there has the bytes it was built with. */
export async function downloadHosted(address: string, folder: string): Promise<Build & { url: string }> {
  const url = folderUrl(address);
  const described = (await download(url + RELEASE_FILE)).toString();
  const release = builtReleaseSchema.safeParse(described.startsWith('{') ? JSON.parse(described) : undefined).data;
  if (!release) throw new Error(`${url}${RELEASE_FILE} does not describe a release.`);

  for (const [file, integrity] of Object.entries(release.integrity)) {
    const [algorithm, expected] = integrity.split('-');
    const bytes = await download(url + file);
    if (createHash(algorithm).update(bytes).digest('base64') !== expected) {
      throw new Error(`${url}${file} differs from the build, so browsers would refuse it. Upload it again, unchanged.`);
    }
    const path = join(folder, file);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, bytes);
    // The size budget is in Brotli bytes.
    if (/\.(js|css|json)$/.test(file)) writeFileSync(`${path}.br`, await brotli(bytes));
  }
  return { release, folder, url };
}
