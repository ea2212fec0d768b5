import type { Crash, Release, RunReport } from '@faceaura/api-schema';

export interface RunLog {
  note(release: Release, crash?: Crash): void;
  /** Sends what has been noted since the last time, even if that is nothing. */
  send(): void;
}

/**
 * Which releases have run, and where they threw. Whether a tool throws may depend on the face, so a crash never causes
 * a request: it waits for one that is made in any case.
 */
export function createRunLog(post: (report: RunReport) => void): RunLog {
  const unsent = new Map<string, RunReport['runs'][number]>();
  const noted = new Set<string>();
  return {
    note({ id: tool, hash }, crash) {
      // Which tools run a second time depends on the face and on the visitor's answers.
      if (noted.has(hash) && !crash) return;
      noted.add(hash);
      if (!unsent.get(hash)?.crash) unsent.set(hash, { tool, hash, crash });
    },
    send() {
      post({ runs: [...unsent.values()] });
      unsent.clear();
    },
  };
}
