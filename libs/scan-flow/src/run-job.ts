import type { Box, Need, Report } from '@faceaura/contract';
import type { Refusal, ScanEnd } from '@faceaura/tool-sdk';
import { VisionError, type Watch } from '@faceaura/vision';
import { priceOf } from './price';
import { report } from './report';
import { recognise, idOfFace, showsGroup } from './same-picture';
import { settle } from './settle';
import { blend, gather } from './several-photos';
import { takeSlowStep } from './slow-steps';
import { takeTurns } from './take-turns';
import type { FlowParts, FlowState, FlowTool, Job, Seen, Source, Step } from './types';

type JobEnd = ScanEnd & Partial<Pick<FlowState, 'outcomes'>>;
type Made = { tool: FlowTool; outcome: ReturnType<typeof report> };

export const AT_REST = { step: { phase: 'idle' }, photo: undefined } as const;
const MEASURING: Step = { phase: 'working', progress: { stage: 'measuring' } };

export function toolsOf({ tools }: FlowParts, only: Job['only']): FlowTool[] {
  return tools.filter(({ id }) => only?.includes(id) ?? true);
}

export function needsOf(tools: readonly FlowTool[]): Need[] {
  return [...new Set(tools.flatMap(({ needs }) => needs))];
}

function pageFailed(cause: unknown): never {
  throw new VisionError('download-failed', 'The results page did not load.', { cause });
}

/** One job's way. Once the job is cancelled or replaced, `set` throws, and so nothing further happens. */
export async function runJob(
  job: Job,
  parts: () => FlowParts,
  signal: AbortSignal,
  set: (change: Partial<FlowState>) => void,
): Promise<JobEnd> {
  const { source, more, options = {}, force } = job;
  const { vision, store, consent, resultsPage } = parts();
  const tools = toolsOf(parts(), job.only);
  const asked = needsOf(tools);
  // Several photos of a face are joined by their meshes.
  const joinsFaces = (Array.isArray(source) || more) && asked.some((need) => need !== 'pose');
  const needs = joinsFaces ? [...new Set([...asked, 'mesh' as const])] : asked;
  const watch: Required<Watch> = {
    signal,
    onProgress: (progress) => signal.aborted || set({ step: { phase: 'working', progress } }),
  };
  let hasOtherFaces = false;

  async function withMore(main: Seen | undefined, files: Blob[]): Promise<Seen | Refusal> {
    const { views, leftOut } = await gather(main, files, { vision, watch, needs, check: tools[0].check, force });
    set({ leftOut });
    return views.length > 0 ? { ...views[0], views } : leftOut[0];
  }

  async function read(from: Source): Promise<Seen | Refusal> {
    if (Array.isArray(from)) return withMore(undefined, from);
    if ('photo' in from) return from;
    if ('frames' in from) return vision.readBurst(from.frames, needs, watch);
    // The models download beside the decode. A file that was dropped or pasted has not asked for them yet.
    if (parts().counter.allowance().canScan) vision.warmUp(needs);
    return vision.read(from, needs, watch);
  }

  /** Where the photo shows several faces the visitor picks one, which is then a photo of its own. */
  async function measure(fresh: Seen['photo'], seen: Seen, face?: Box | 'largest'): Promise<Seen | Refusal> {
    const { photo, views } = seen;
    const outcome = await vision.scan(fresh, { needs, known: (views?.[0] ?? seen).scan, face, force, options }, watch);
    if ('refusal' in outcome) return outcome;
    if ('scan' in outcome) return { photo, ...outcome, ...(views && { views: views.with(0, { photo, ...outcome }) }) };
    hasOtherFaces = true;
    const { faces } = outcome;
    const chosen = await new Promise<Box>((choose) => set({ step: { phase: 'choosing', faces, choose } }));
    set({ step: MEASURING });
    const id = idOfFace(photo.id, chosen, faces);
    return measure(fresh, store.photo(id) ?? { photo: { ...photo, id }, scan: seen.scan }, chosen);
  }

  function refuse(refusal: Refusal): JobEnd {
    set({ step: { phase: 'refused', refusal, hasOtherFaces: hasOtherFaces && job.face !== 'largest' } });
    return { status: 'refused', ...refusal, outcomes: Object.fromEntries(tools.map(({ id }) => [id, refusal])) };
  }

  /** The photo is kept, so that the visitor can go on with it after signing in. */
  function runOut(kept: Seen | undefined): ScanEnd {
    set({ ...AT_REST, isPaying: false });
    if (kept) void store.keepPhoto(kept);
    return { status: 'out-of-scans' };
  }

  if (consent?.getState() === false) {
    set({ photo: undefined, step: { phase: 'awaiting-consent' } });
    await new Promise((given) => signal.addEventListener('abort', consent.subscribe(given)));
  }
  set({
    photo: undefined,
    step: source instanceof Blob ? { phase: 'working', progress: { stage: 'reading' } } : MEASURING,
  });
  const prepared = Promise.all(tools.map((tool) => tool.prepare()));
  // Whatever the photo shows, so that no request depends on it.
  for (const { step } of tools) step?.load().catch(() => undefined);
  await store.loaded;

  let seen: Seen | undefined;
  const fresh = source && (await read(source));
  if (fresh && 'refusal' in fresh) return refuse(fresh);
  if (fresh) {
    set({ photo: fresh.photo });
    seen = await recognise(store.day.photos, fresh, job.face === 'ask');
  }

  const price = priceOf(store.day, tools, seen?.photo.id);
  if (price === 'scan' && !parts().counter.allowance().canScan)
    return runOut(seen && (store.photo(seen.photo.id) ?? fresh));

  if (fresh && seen) {
    let measured = await measure(fresh.photo, seen, job.face === 'largest' ? job.face : undefined);
    if (more && 'photo' in measured) measured = await withMore(measured, more);
    if ('refusal' in measured) return refuse(measured);
    signal.throwIfAborted();
    seen = measured.views ? { ...measured, scan: blend(measured.views) } : measured;
    hasOtherFaces ||= showsGroup(seen);
    // Even if these tools refuse a kept photo, the next one need not repeat the work.
    const kept = store.photo(seen.photo.id);
    if (kept && kept.scan !== seen.scan && !seen.views)
      void store.keep({ shelf: 'photos', record: { ...kept, ...seen } });
    if (kept?.prepared) seen = { ...seen, prepared: kept.prepared };
  }

  const reports: Report[] = [];
  /** A tool that crashes gives way to its fallback, which gets the same Scan. */
  async function make(tool: FlowTool, ready: Promise<unknown>): Promise<Made> {
    const { result, failure } = seen ? await takeSlowStep(tool, seen, watch, force) : {};
    if (seen && result) seen = { ...seen, prepared: { ...seen.prepared, ...result } };
    await ready;
    signal.throwIfAborted();
    tool.onRun?.();
    const outcome = failure ?? report(store.day, tool, seen, job, reports);
    if ('report' in outcome) reports.push(outcome.report);
    const standIn = 'fault' in outcome && outcome.fault === 'tool-crashed' && (await tool.fallBack?.());
    return standIn ? make(standIn, standIn.prepare()) : { tool, outcome };
  }

  await resultsPage?.load().catch(pageFailed);
  const made = await takeTurns(tools, (tool) => make(tool, prepared));
  const drafts = made.flatMap(({ tool, outcome }) => ('report' in outcome ? [{ tool, content: outcome }] : []));
  const gaps = Object.fromEntries(
    made.flatMap(({ tool, outcome }) => ('report' in outcome ? [] : [[tool.id, outcome]])),
  );
  const first = made[0].outcome;
  if ('refusal' in first && (price !== 'nothing' || drafts.length === 0)) return refuse(first);
  if ('fault' in first && drafts.length === 0) {
    set({ step: { phase: 'failed', ...first } });
    return { status: 'failed', outcomes: gaps };
  }

  set({ isPaying: true });
  const records = await settle({ ...parts(), tools }, drafts, seen, options);
  if (!records) return runOut(seen);
  const results = Object.fromEntries(records.map((record) => [record.result.report.tool, { record }]));
  set({ isPaying: false, ...(!resultsPage && AT_REST) });
  parts().resultsPage?.show(records[0]);
  return { status: 'reported', outcomes: { ...gaps, ...results } };
}
