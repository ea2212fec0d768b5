import { startTransition, useCallback, useEffect, useState } from 'react';
import { useLanguage } from '../i18n/language';
import { alreadyOpen, openTool, settleFirstDraw, type OpenTool } from '../registry/open-tool';

export interface ToolLoad {
  /** During a change of language it has the earlier texts, so that the tool stays mounted and loses nothing. */
  open?: OpenTool;
  /** Present after a failure. */
  retry?(): void;
  /** Call when the tool's page has been drawn, or has thrown instead. */
  onDraw(isDrawn: boolean): void;
}

/** Opens a tool in the page's language. Key the caller by the id; with none, nothing loads. */
export function useOpenTool(toolId: string | undefined): ToolLoad {
  const language = useLanguage();
  const [open, setOpen] = useState(() => (toolId === undefined ? undefined : alreadyOpen(toolId, language)));
  const [failedIn, setFailedIn] = useState<string>();
  const [fallbacksTaken, setFallbacksTaken] = useState(0);
  const hasFailed = failedIn === language;

  useEffect(() => {
    if (toolId === undefined || hasFailed) return;
    let isCurrent = true;
    setFailedIn(undefined);
    openTool(toolId, language).then(
      (opened) => isCurrent && startTransition(() => setOpen(opened)),
      (error: unknown) => {
        console.error(error);
        if (isCurrent) setFailedIn(language);
      },
    );
    return () => void (isCurrent = false);
  }, [toolId, language, hasFailed, fallbacksTaken]);

  const onDraw = useCallback(
    (isDrawn: boolean) => {
      if (toolId === undefined || !settleFirstDraw(toolId, isDrawn)) return;
      setOpen(undefined);
      setFallbacksTaken((count) => count + 1);
    },
    [toolId],
  );

  return { open, onDraw, retry: hasFailed ? () => setFailedIn(undefined) : undefined };
}
