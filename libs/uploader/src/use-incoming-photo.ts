import { useEffect, useEffectEvent, useState } from 'react';

function carriesFiles(event: DragEvent): boolean {
  return event.dataTransfer?.types.includes('Files') ?? false;
}

/** A file's type can be wrong or empty, so with no declared image the first file gets its chance. */
function bestFile(transfer: DataTransfer | null): File | undefined {
  const files = [...(transfer?.files ?? [])];
  return files.find(({ type }) => type.startsWith('image/')) ?? files[0];
}

/**
 * Takes a photo that is dropped or pasted anywhere on the page: a near miss would otherwise make the
 * browser leave for the file. Returns whether a file is being dragged over the page.
 */
export function useIncomingPhoto(onPhoto: (file: File) => void): boolean {
  const [isDragging, setDragging] = useState(false);
  const receive = useEffectEvent((event: Event, transfer: DataTransfer | null) => {
    const file = bestFile(transfer);
    if (!file) return;
    event.preventDefault();
    onPhoto(file);
  });

  useEffect(() => {
    const listening = new AbortController();
    const on = <Type extends keyof WindowEventMap>(type: Type, listener: (event: WindowEventMap[Type]) => void): void =>
      window.addEventListener(type, listener, { signal: listening.signal });

    on('dragover', (event) => {
      if (!carriesFiles(event)) return;
      event.preventDefault();
      setDragging(true);
    });
    on('dragleave', (event) => event.relatedTarget ?? setDragging(false));
    on('drop', (event) => {
      setDragging(false);
      receive(event, event.dataTransfer);
    });
    on('paste', (event) => {
      // Spreadsheets copy a cell as text and as a picture, and a field is owed the text.
      const isTyping = event.target instanceof Element && event.target.matches('input:not([type=file]), textarea');
      if (!isTyping || !event.clipboardData?.types.includes('text/plain')) receive(event, event.clipboardData);
    });
    return () => listening.abort();
  }, []);

  return isDragging;
}
