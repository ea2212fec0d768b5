import { toolIdSchema } from '@faceaura/api-schema';
import { IS_PLATFORM_CHECKOUT, WORKSPACE } from '@faceaura/build';
import { existsSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';

/** npm runs scripts from the project's root, and keeps the folder that the user was in here. */
export const CWD = process.env.INIT_CWD ?? process.cwd();

/** How the user starts this program, for hints. */
export const COMMAND = IS_PLATFORM_CHECKOUT ? 'npm run -s tool --' : 'npx faceaura-tool';

export function parseToolId(text: string): string {
  const result = toolIdSchema.safeParse(text);
  if (!result.success) throw new Error(`The tool id "${text}" ${result.error.issues[0].message}.`);
  return result.data;
}

/** Where a tool lives: under `apps/remotes` in the platform's checkout, and at the root of a team's repository. */
export function toolFolder(toolId: string): string {
  return IS_PLATFORM_CHECKOUT ? join(WORKSPACE, 'apps/remotes', toolId) : resolve(WORKSPACE, toolId);
}

export function existingToolFolder(toolId: string): string {
  const folder = toolFolder(toolId);
  if (existsSync(join(folder, 'manifest.json'))) return folder;
  throw new Error(`There is no tool in ${relative(CWD, folder)}. "${COMMAND} new ${toolId}" makes one.`);
}
