import type { CatalogueEntry } from '@faceaura/api-schema';
import type { OpenTool } from '@faceaura/tool-host';
import { useCallback, useEffect, useState } from 'react';
import { useLanguage } from '../../shared/i18n/language';
import { toolOpener } from '../../shared/releases/tool-opener';

/** A tool that takes longer than this to load holds up the next one no further. */
const PATIENCE_MS = 1000;

export interface ToolLoad {
  entry: CatalogueEntry;
  open?: OpenTool;
  hasFailed: boolean;
}

export function isRegular({ consultation }: CatalogueEntry): boolean {
  return consultation === 'always';
}

/**
 * Opens every one of these tools, each on its own. They take turns, so that the first, which the uploader waits for,
 * has the line and the processor to itself. `entries` must keep its identity between renders.
 */
export function useOpenTools(entries: readonly CatalogueEntry[]): { loads: ToolLoad[]; reopen(id: string): void } {
  const language = useLanguage();
  const [states, setStates] = useState<Record<string, OpenTool | 'failed' | undefined>>({});

  const load = useCallback(
    async (id: string) => {
      const state = await toolOpener.open(id, language).catch((error: unknown) => {
        console.error(error);
        return 'failed' as const;
      });
      setStates((before) => ({ ...before, [id]: state }));
    },
    [language],
  );

  const reopen = useCallback(
    (id: string) => {
      setStates((before) => ({ ...before, [id]: undefined }));
      void load(id);
    },
    [load],
  );

  useEffect(() => {
    let isCurrent = true;
    void (async () => {
      for (const { id } of entries.toSorted((a, b) => Number(isRegular(b)) - Number(isRegular(a)))) {
        if (isCurrent) await Promise.race([load(id), new Promise((done) => setTimeout(done, PATIENCE_MS))]);
      }
    })();
    const stops = entries.map(({ id }) =>
      toolOpener.watch(
        id,
        () => reopen(id),
        (open) => setStates((before) => ({ ...before, [id]: open })),
      ),
    );
    return () => {
      isCurrent = false;
      stops.forEach((stop) => stop());
    };
  }, [entries, load, reopen]);

  const loads = entries.map((entry) => {
    const state = states[entry.id];
    return state === 'failed' ? { entry, hasFailed: true } : { entry, open: state, hasFailed: false };
  });
  return { loads, reopen };
}
