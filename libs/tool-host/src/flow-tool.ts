import type { Crash, Release } from '@faceaura/api-schema';
import { LANGUAGES, type Language, type Options, type Report, type StoredTexts } from '@faceaura/contract';
import { TITLE_KEY, type FlowTool, type SlowStep } from '@faceaura/scan-flow';
import { isRefusal, reportKeys, type Texts } from '@faceaura/tool-sdk';
import { loadTexts } from './load-texts';
import type { OpenTool } from './open-tool';
import { runTool } from './run-tool';
import { slowStepOf } from './slow-step';
import { findText } from './tool-texts';

const fetchedTexts = new WeakMap<OpenTool, Map<Language, Texts>>();

function guardedStep({ release, guard }: OpenTool): SlowStep | undefined {
  const step = slowStepOf(release);
  return (
    step && {
      ...step,
      run: (view, signal, onProgress) =>
        step.run(view, signal, onProgress).catch((error: unknown) => {
          if (!signal.aborted) guard.noteCrash('prepare', error);
          throw error;
        }),
    }
  );
}

/** A tool as the flow runs it. Each report comes with the texts that it uses, so that it opens without its tool. */
export function toFlowTool(
  open: OpenTool,
  title: Record<Language, string>,
  preferred?: (release: Release, others: readonly Report[]) => Options,
): FlowTool {
  const { tool, release, guard } = open;
  const fetched = fetchedTexts.get(open) ?? new Map([[open.language, open.texts]]);
  fetchedTexts.set(open, fetched);

  function textsFor(report: Report): StoredTexts {
    const keys = reportKeys(report);
    const stored: StoredTexts = {};
    for (const [language, texts] of fetched) {
      const found = keys.map((key) => [key, findText(texts, key)]).filter(([, text]) => text !== undefined);
      stored[language] = { ...Object.fromEntries(found), [TITLE_KEY]: title[language] };
    }
    return stored;
  }

  return {
    id: release.id,
    needs: guard.needs,
    step: guardedStep(open),
    check: tool.check,
    sharedOptions: tool.sharedOptions,
    text: (key) => findText(open.texts, key),
    // Every language is fetched for every scan, so that no request depends on the report.
    prepare() {
      void guard.fetchFallback();
      return Promise.allSettled(
        LANGUAGES.map(async (language) => fetched.set(language, await loadTexts(release, language))),
      );
    },
    run(input) {
      let stage: Crash['stage'] = 'check';
      const analyze: typeof tool.analyze = (given) => ((stage = 'analyze'), tool.analyze(given));
      try {
        const outcome = runTool({ ...tool, analyze }, release, input);
        return isRefusal(outcome) ? outcome : { report: outcome, texts: textsFor(outcome) };
      } catch (error) {
        guard.noteCrash(stage, error);
        throw error;
      }
    },
    onRun: guard.noteRun,
    async fallBack() {
      const standIn = await guard.fallBack();
      return standIn && toFlowTool(standIn, title, preferred);
    },
    preferred: preferred && ((others) => preferred(release, others)),
  };
}
