import type { ScanEnd } from '@faceaura/tool-sdk';
import { VisionError } from '@faceaura/vision';
import { createStore } from 'zustand/vanilla';
import { isBehind, revise, verdictsOf } from './report';
import { AT_REST, needsOf, runJob, toolsOf } from './run-job';
import type { Failure, FlowParts, FlowState, Job, ScanFlow } from './types';

/** Takes one job at a time from a file to stored results. */
export function createScanFlow(parts: () => FlowParts): ScanFlow {
  const state = createStore<FlowState>(() => ({ ...AT_REST, outcomes: {}, leftOut: [], isPaying: false }));
  let attempt = new AbortController();
  let last: Job | undefined;
  let hasLeft = false;
  const isLocked = (): boolean => hasLeft || state.getState().isPaying;

  async function attemptJob(job: Job): Promise<ScanEnd> {
    attempt.abort();
    const { signal } = (attempt = new AbortController());
    const cancelled = new Promise<never>((_, fail) => signal.addEventListener('abort', () => fail(signal.reason)));
    function set(change: Partial<FlowState>): void {
      signal.throwIfAborted();
      state.setState(change);
    }
    try {
      const { outcomes, ...end } = await Promise.race([runJob(job, parts, signal, set), cancelled]);
      hasLeft = end.status === 'reported' && parts().resultsPage !== undefined;
      state.setState((now) => ({ outcomes: { ...now.outcomes, ...outcomes } }));
      return end;
    } catch (error) {
      if (signal.aborted) return { status: 'cancelled' };
      console.error(error);
      const failure: Failure = { fault: error instanceof VisionError ? error.fault : 'tool-crashed', error };
      const gaps = Object.fromEntries(toolsOf(parts(), job.only).map(({ id }) => [id, failure]));
      set({
        step: { phase: 'failed', ...failure },
        outcomes: { ...state.getState().outcomes, ...gaps },
        isPaying: false,
      });
      return { status: 'failed' };
    }
  }

  async function run(job: Job): Promise<ScanEnd> {
    const lead = toolsOf(parts(), job.only).at(0);
    if (!lead || isLocked()) return { status: 'cancelled' };
    last = job;
    const keptId = job.source && 'photo' in job.source ? job.source.photo.id : undefined;
    const isOfThisPhoto = Object.values(state.getState().outcomes).some(
      (each) => 'record' in each && each.record.photoId === keptId,
    );
    if (!keptId || !isOfThisPhoto) state.setState({ outcomes: {} });
    if (!keptId || job.more) state.setState({ leftOut: [] });
    if (job.isFollowUp) return attemptJob(job);
    parts().onStart?.(lead.id);
    const end = await attemptJob(job);
    parts().onEnd?.(lead.id, end);
    return end;
  }

  return {
    state,
    parts,
    run,
    warmUp(only) {
      const tools = toolsOf(parts(), only);
      parts().vision.warmUp(needsOf(tools));
      for (const tool of tools) void Promise.allSettled([tool.prepare(), tool.step?.load()]);
    },
    retry(change) {
      const { photo } = state.getState();
      if (last)
        void run({ ...last, ...change, source: photo && last.source instanceof Blob ? { photo } : last.source });
    },
    cancel() {
      if (isLocked()) return;
      attempt.abort();
      last = undefined;
      state.setState(AT_REST);
    },
    revise: (record, change) => revise(parts(), record, change),
    verdictsOf: (result, views) => verdictsOf(parts(), result, views),
    isBehind: (record) => isBehind(parts(), record),
  };
}
