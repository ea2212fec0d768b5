// Which options a tool gets, for a new result and for a revised one.
import type { Options, Report, ResultRecord, StoredResult } from '@faceaura/contract';
import type { Refusal } from '@faceaura/tool-sdk';
import type { DayRecords } from './day-store';
import { resultFor } from './price';
import { mergeOptions, sharedOn, turnsAfter } from './shared-options';
import { isPrepared } from './slow-steps';
import type { Failure, FlowParts, FlowTool, Job, Outcome, Reported, Seen, View } from './types';

export type Content = Reported & { options: Options };

function attempt(
  tool: FlowTool,
  seen: Seen | undefined,
  options: Options,
  force?: boolean,
): Content | Refusal | Failure {
  try {
    const outcome = tool.run({
      scan: seen?.scan,
      prepared: tool.step && seen?.prepared?.[tool.step.id],
      options,
      force,
    });
    return 'refusal' in outcome ? outcome : { ...outcome, options };
  } catch (error) {
    console.error(error);
    return { fault: 'tool-crashed', error };
  }
}

/** What has been said elsewhere: in or by another tool on this photo, or once for all. */
function saidElsewhere(day: DayRecords, tool: FlowTool, photoId: string | undefined, fresh: Report[] = []): Options {
  const kept = day.results.filter((each) => photoId && each.photoId === photoId).map(({ result }) => result.report);
  const others = [...kept, ...fresh].filter((each) => each.tool !== tool.id);
  return { ...sharedOn(day, photoId, tool.sharedOptions), ...tool.preferred?.(others) };
}

/**
 * A tool that is run again keeps the guides and answers that the visitor had set, unless they were for another face.
 * `fresh` are the reports that this job has made so far.
 */
export function report(
  day: DayRecords,
  tool: FlowTool,
  seen: Seen | undefined,
  job: Job,
  fresh: Report[],
): Content | Refusal | Failure {
  const photoId = seen?.photo.id;
  const earlier = resultFor(day, tool.id, photoId);
  const carried = earlier?.photoId === photoId ? earlier?.result.options : undefined;
  return attempt(tool, seen, mergeOptions(carried, saidElsewhere(day, tool, photoId, fresh), job.options), job.force);
}

export function isBehind({ tools, store }: FlowParts, { result, photoId }: ResultRecord): boolean {
  const tool = tools.find(({ id }) => id === result.report.tool);
  const said = tool ? saidElsewhere(store.day, tool, photoId) : {};
  return Object.entries(said).some(([name, value]) => value !== result.options[name]);
}

export function verdictsOf({ tools }: FlowParts, result: StoredResult, views: readonly View[]): (string | undefined)[] {
  const tool = tools.find(({ id }) => id === result.report.tool);
  return views.map((view) => {
    // A slow step has seen the main photo only.
    const outcome = tool && !tool.step && attempt(tool, view, result.options);
    return outcome && 'report' in outcome ? outcome.report.verdict : undefined;
  });
}

export function revise({ tools, store }: FlowParts, { id }: ResultRecord, change: Options = {}): Outcome {
  const { day } = store;
  // Two changes can come between renders, and the second must build on the first.
  const latest = day.results.find((record) => record.id === id);
  const tool = tools.find((each) => each.id === latest?.result.report.tool);
  if (!latest || !tool) return { fault: 'tool-crashed', error: new Error('The result or its tool has gone.') };

  const { result, photoId } = latest;
  const seen = store.photo(photoId);
  if (!isPrepared(tool, seen))
    return { fault: 'tool-crashed', error: new Error('The photo lacks the tool’s slow step.') };
  const options = mergeOptions(result.options, saidElsewhere(day, tool, photoId), change);
  const outcome = attempt(tool, seen, options);
  if ('fault' in outcome) void tool.fallBack?.();
  if (!('report' in outcome)) return outcome;
  const record = {
    ...latest,
    // A language that has not arrived yet keeps the texts that it had.
    result: { ...result, ...outcome, texts: { ...result.texts, ...outcome.texts } },
    sharedTurns: turnsAfter(day, tool.sharedOptions, change, latest.sharedTurns),
  };
  void store.keep({ shelf: 'results', record });
  return { record };
}
