import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The project's root, which is three folders up from `tools/build/src` and from `node_modules/@faceaura/build`. */
export const WORKSPACE = fileURLToPath(new URL('../../..', import.meta.url));

/** False when this is the packed preset, installed in a team's own repository. */
export const IS_PLATFORM_CHECKOUT = import.meta.url.endsWith('.ts');

/** A path inside the build output, where each project has a folder and remotes lie under `remotes/`. */
export function distPath(...parts: string[]): string {
  return join(WORKSPACE, 'dist', ...parts);
}
