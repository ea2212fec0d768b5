import type { Release } from '@faceaura/api-schema';
import type { Tool } from '@faceaura/tool-sdk';
import { loadOnce } from './load-once';
import { fetchFile } from './release-files';

const once = loadOnce<Tool>();

function isTool(value: Partial<Tool> | undefined): value is Tool {
  return Boolean(value?.Page) && typeof value?.analyze === 'function';
}

function codeOf(release: Release): string[] {
  return Object.keys(release.integrity).filter((file) => /\.(js|css)$/.test(file));
}

async function refreshCode(release: Release): Promise<void> {
  await Promise.allSettled(codeOf(release).map((file) => fetchFile(release, file, true)));
}

/** Puts a release's code and styles in the browser's cache, one file at a time and without running any of it. */
export async function fetchTool(release: Release): Promise<void> {
  for (const file of codeOf(release)) await fetchFile(release, file, false);
}

/** Loads a release's code and styles, each checked against its hash. After a failure, a new call fetches again. */
export function loadTool(release: Release): Promise<Tool> {
  return once(release.entry, async (isRetry) => {
    const [{ loadExposedModule }] = await Promise.all([
      import(/* webpackPrefetch: true */ './federation'),
      isRetry && refreshCode(release),
    ]);
    const tool = (await loadExposedModule(release))?.default;
    if (!isTool(tool)) throw new Error(`${release.id} ${release.version} does not default-export defineTool({ … })`);
    return tool;
  });
}
