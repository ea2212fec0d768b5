import type { Release } from '@faceaura/api-schema';
import type { Tool } from '@faceaura/tool-sdk';
import { loadOnce } from './load-once';
import { fetchFile } from './release-files';

const once = loadOnce<Tool>();

function isTool(value: Partial<Tool> | undefined): value is Tool {
  return Boolean(value?.Page) && typeof value?.analyze === 'function';
}

async function refreshCode(release: Release): Promise<void> {
  const code = Object.keys(release.integrity).filter((file) => /\.(js|css)$/.test(file));
  await Promise.allSettled(code.map((file) => fetchFile(release, file, true)));
}

/** Loads a release's code and styles, each checked against its hash. After a failure, a new call fetches again. */
export function loadTool(release: Release): Promise<Tool> {
  return once(release.entry, async (isRetry) => {
    const [{ loadExposedModule }] = await Promise.all([import('./federation'), isRetry && refreshCode(release)]);
    const tool = (await loadExposedModule(release))?.default;
    if (!isTool(tool)) throw new Error(`${release.id} ${release.version} does not default-export defineTool({ … })`);
    return tool;
  });
}
