import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const WORKSPACE = fileURLToPath(new URL('../../..', import.meta.url));

/** A path inside the build output, where each project has a folder and remotes lie under `remotes/`. */
export function distPath(...parts: string[]): string {
  return join(WORKSPACE, 'dist', ...parts);
}
