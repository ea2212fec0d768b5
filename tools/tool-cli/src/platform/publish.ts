import { MAPS_FILE, toolStatusSchema, type Publication, type SourceMaps } from '@faceaura/api-schema';
import { readJson } from '@faceaura/build';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inScratchFolder, mapsBeside, withBuild, type Build } from '../build-release';
import { checkBuild } from '../check/check';
import { COMMAND, existingToolFolder } from '../locate';
import { downloadHosted } from './hosted-release';
import { connect } from './platform-client';
import { preview } from './rollout-commands';

async function checkedPublication(toolId: string, build: Build & { url?: string }): Promise<Publication> {
  const { release, folder, url } = build;
  if (!(await checkBuild(toolId, build))) throw new Error(`${toolId} failed its check, so nothing was published.`);
  const mapsFile = url ? mapsBeside(release) : join(folder, MAPS_FILE);
  const maps = existsSync(mapsFile) ? (readJson(mapsFile) as SourceMaps) : undefined;
  if (!maps) console.error(`${mapsFile} is missing, so crash reports will name built files and not your source.`);
  if (url) return { release, maps, url };
  const files = Object.keys(release.integrity).map((file) => [file, readFileSync(join(folder, file), 'base64')]);
  return { release, maps, files: Object.fromEntries(files) };
}

export async function publish(toolId: string, { version, url }: { version?: string; url?: string }): Promise<void> {
  const platform = connect(toolId);
  // A wrong address or token is told before the build, and not after it.
  await platform.call('', toolStatusSchema);
  const publication = url
    ? await inScratchFolder(async (folder) => checkedPublication(toolId, await downloadHosted(url, folder)))
    : await withBuild(existingToolFolder(toolId), version, (build) => checkedPublication(toolId, build));
  const published = publication.release.manifest.version;
  if (version && version !== published) throw new Error(`The release at ${url} is ${published}, not ${version}.`);

  const { enabled } = await platform.call('/releases', toolStatusSchema, publication);
  console.log(`Published ${toolId} ${published}.`);
  if (enabled) await preview(toolId, published);
  else console.log(`${toolId} is disabled, so no link runs it.`);
  console.log(`Serve it: ${COMMAND} promote ${toolId} ${published}`);
}
