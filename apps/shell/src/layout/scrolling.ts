import { useLayoutEffect, useRef, useSyncExternalStore, type RefObject } from 'react';
import { usePagePath } from '../i18n/localized-link';

export const REDUCED_MOTION = '(prefers-reduced-motion: reduce)';

export function scrollBehavior(): ScrollBehavior {
  return matchMedia(REDUCED_MOTION).matches ? 'instant' : 'smooth';
}

function subscribe(onScroll: () => void): () => void {
  addEventListener('scroll', onScroll, { passive: true });
  return () => removeEventListener('scroll', onScroll);
}

export function useScrolledPast(pixels: number): boolean {
  return useSyncExternalStore(
    subscribe,
    () => scrollY > pixels,
    () => false,
  );
}

/** Starts each new page at its top, for the eye and for the keyboard. A change of language is not a new page. */
export function useFreshStart(main: RefObject<HTMLElement | null>): void {
  const path = usePagePath();
  const previous = useRef(path);
  useLayoutEffect(() => {
    if (previous.current === path) return;
    previous.current = path;
    // Both need the new page laid out, which the coming frame does anyway.
    const frame = requestAnimationFrame(() => {
      scrollTo({ top: 0, behavior: scrollBehavior() });
      if (!main.current?.contains(document.activeElement)) main.current?.focus({ preventScroll: true });
    });
    return () => cancelAnimationFrame(frame);
  }, [path, main]);
}
