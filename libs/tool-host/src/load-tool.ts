import type { Release } from '@faceaura/api-schema';
import type { Tool } from '@faceaura/tool-sdk';
import { loadOnce } from './load-once';
import { fetchFile } from './release-files';

const once = loadOnce<Tool>();

function isTool(value: Partial<Tool> | undefined): value is Tool {
  return Boolean(value?.Page) && typeof value?.analyze === 'function';
}

async function fetchCode(release: Release, fresh: boolean): Promise<void> {
  const code = Object.keys(release.integrity).filter((file) => /\.(js|css)$/.test(file));
  await Promise.allSettled(code.map((file) => fetchFile(release, file, fresh)));
}

/** Puts a release's code and styles in the browser's cache, without running any of it. */
export function fetchTool(release: Release): Promise<void> {
  return fetchCode(release, false);
}

/** Loads a release's code and styles, each checked against its hash. After a failure, a new call fetches again. */
export function loadTool(release: Release): Promise<Tool> {
  return once(release.entry, async (isRetry) => {
    const [{ loadExposedModule }] = await Promise.all([
      import(/* webpackPrefetch: true */ './federation'),
      isRetry && fetchCode(release, true),
    ]);
    const tool = (await loadExposedModule(release))?.default;
    if (!isTool(tool)) throw new Error(`${release.id} ${release.version} does not default-export defineTool({ … })`);
    return tool;
  });
}
