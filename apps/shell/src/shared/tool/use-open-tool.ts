import { ToolPaused, type OpenTool } from '@faceaura/tool-host';
import { startTransition, useCallback, useEffect, useRef, useState } from 'react';
import { useLanguage } from '../i18n/language';
import { toolOpener } from '../releases/tool-opener';

export interface ToolLoad {
  /** During a change of language it has the earlier texts, so that the tool stays mounted and loses nothing. */
  open?: OpenTool;
  /** Present after a failure. */
  retry?(): void;
  /** The failure is that the tool is off the site. */
  isPaused: boolean;
  /** Call when the tool's page has been drawn, or has thrown instead. */
  onDraw(failure?: { error: unknown }): void;
}

/**
 * Opens a tool in the page's language. Key the caller by the id; with none, nothing loads. After a crash it gives the
 * fallback. With `drawsPage`, only a crash of the page does that: replacing the page would cancel the scan in hand.
 */
export function useOpenTool(toolId: string | undefined, { drawsPage = false } = {}): ToolLoad {
  const language = useLanguage();
  const [open, setOpen] = useState(() => (toolId === undefined ? undefined : toolOpener.alreadyOpen(toolId, language)));
  const [failure, setFailure] = useState<{ language: string; isPaused: boolean }>();
  const [reopenings, setReopenings] = useState(0);
  const hasFailed = failure?.language === language;

  const takesFallback = useRef(!drawsPage);

  const reopen = useCallback(() => {
    setOpen(undefined);
    setFailure(undefined);
    setReopenings((count) => count + 1);
  }, []);

  useEffect(
    () =>
      toolId === undefined
        ? undefined
        : toolOpener.watch(toolId, reopen, (next) => takesFallback.current && setOpen(next)),
    [toolId, language, reopen],
  );

  useEffect(() => {
    if (toolId === undefined || hasFailed) return;
    let isCurrent = true;
    setFailure(undefined);
    toolOpener.open(toolId, language).then(
      (opened) => isCurrent && startTransition(() => setOpen(opened)),
      (error: unknown) => {
        const isPaused = error instanceof ToolPaused;
        if (!isPaused) console.error(error);
        if (isCurrent) setFailure({ language, isPaused });
      },
    );
    return () => void (isCurrent = false);
  }, [toolId, language, hasFailed, reopenings]);

  const onDraw = useCallback(
    (thrown?: { error: unknown }) => {
      if (open && toolOpener.settleDraw(open, thrown)) reopen();
      else if (thrown) takesFallback.current = true;
    },
    [open, reopen],
  );

  return {
    open,
    onDraw,
    isPaused: hasFailed && failure.isPaused,
    retry: hasFailed ? () => setFailure(undefined) : undefined,
  };
}
