// The tools' own slow steps. What one gives is kept with the photo's Scan, so it runs once for each photo.
import { VisionError, type Watch } from '@faceaura/vision';
import { findingsOf } from './findings';
import type { Failure, FlowTool, Seen, SlowStep, View } from './types';

export function isPrepared({ step }: FlowTool, seen: Seen | undefined): boolean {
  return !step || !seen?.scan || step.id in (seen.prepared ?? {});
}

async function take(step: SlowStep, view: View, { signal, onProgress }: Required<Watch>): Promise<unknown> {
  onProgress({ stage: 'downloading', loadedBytes: 0, totalBytes: 0 });
  await step.load().catch((cause) => {
    throw new VisionError('download-failed', 'The tool’s own files did not load.', { cause });
  });
  onProgress({ stage: 'measuring' });
  return step.run(view, signal, (share) => onProgress({ stage: 'measuring', share }));
}

/** Takes the tool's step if this photo lacks it, unless the tool would refuse the photo. */
export async function takeSlowStep(
  tool: FlowTool,
  seen: Seen,
  watch: Required<Watch>,
  force?: boolean,
): Promise<{ result?: Seen['prepared']; failure?: Failure }> {
  const { photo, scan } = seen;
  if (!tool.step || !scan || isPrepared(tool, seen)) return {};
  if (!force && findingsOf(tool.check, scan).some(({ severity }) => severity === 'refuse')) return {};
  try {
    return { result: { [tool.step.id]: await take(tool.step, { photo, scan }, watch) } };
  } catch (error) {
    watch.signal.throwIfAborted();
    console.error(error);
    return { failure: { fault: error instanceof VisionError ? error.fault : 'tool-crashed', error } };
  }
}
