import { ERROR_TYPES, MOST_FRAMES, type Crash, type Release } from '@faceaura/api-schema';
import { fileUrl } from './release-files';

/** As every browser writes a frame, whatever stands around it. */
const FRAME = /(https?:\/\/[^\s()]+):(\d+):(\d+)/g;

/** An error's type, and its top frames in the release's own files. Its message is left out: it may hold a measurement. */
export function describeCrash(release: Release, stage: Crash['stage'], error: unknown): Crash {
  const { name, message = '', stack = '' }: Partial<Error> = error instanceof Error ? error : {};
  const files = new Map(Object.keys(release.integrity).map((file) => [fileUrl(release, file), file]));
  // Only Chromium starts the stack with the message.
  const trace = stack.replace(`: ${message}\n`, '\n');
  const frames = [...trace.matchAll(FRAME)].flatMap(([, url, line, column]) => {
    const file = files.get(url);
    return file ? { file, line: Number(line), column: Number(column) } : [];
  });
  return { stage, type: ERROR_TYPES.find((type) => type === name) ?? 'Error', frames: frames.slice(0, MOST_FRAMES) };
}
