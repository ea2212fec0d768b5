import type { ShellRenderer } from '@faceaura/api-schema';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, posix } from 'node:path';
import { z } from 'zod';
import { VISION_MANIFEST, VISION_PATH } from '../files/file-routes';

const visionManifestSchema = z.object({ worker: z.string().min(1) });

export function loadRenderer(distDir: string): ShellRenderer {
  return createRequire(import.meta.url)(join(distDir, 'shell/server/render.cjs'));
}

export function readVisionWorkerUrl(distDir: string): string {
  const file = join(distDir, 'vision', VISION_MANIFEST);
  if (!existsSync(file)) return `${VISION_PATH}not-built.js`;
  return posix.resolve(VISION_PATH, visionManifestSchema.parse(JSON.parse(readFileSync(file, 'utf8'))).worker);
}
