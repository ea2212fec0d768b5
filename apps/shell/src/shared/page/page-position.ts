import { useEffect, useEffectEvent, useLayoutEffect, useRef, type RefObject } from 'react';
import { NavigationType, useLocation, useNavigationType } from 'react-router-dom';
import { usePagePath } from '../i18n/localized-link';
import { scrollBehavior } from './scrolling';

/** A page that is returned to may draw its parts late, as it reads them from storage. */
const SETTLING_MS = 3000;
const VISITOR_INPUT = ['wheel', 'touchstart', 'pointerdown', 'keydown', 'click'];

/** How far down each entry of the history was left. */
const positions = new Map<string, number>();

/** Whether Back or Forward led here, or the page has just been loaded. */
function useIsReturn(): () => boolean {
  const type = useNavigationType();
  return () => type === NavigationType.Pop;
}

/** Starts each new page at its top, for the eye and for the keyboard. A change of language is not a new page. */
export function useFreshStart(main: RefObject<HTMLElement | null>): void {
  const path = usePagePath();
  const previous = useRef(path);
  const isReturn = useEffectEvent(useIsReturn());
  useLayoutEffect(() => {
    if (previous.current === path) return;
    previous.current = path;
    // Both need the new page laid out, which the coming frame does anyway.
    const frame = requestAnimationFrame(() => {
      if (!isReturn()) scrollTo({ top: 0, behavior: scrollBehavior() });
      // A menu that was opened while the page was on its way would close if it lost the focus.
      if (document.querySelector('[role=menu][data-state=open]')) return;
      if (!main.current?.contains(document.activeElement)) main.current?.focus({ preventScroll: true });
    });
    return () => cancelAnimationFrame(frame);
  }, [path, main]);
}

/** For a page that shows several things at one path: starts each at its top, unless the visitor is returning to it. */
export function useTopOnChange(shownId: string | undefined): void {
  const isReturn = useEffectEvent(useIsReturn());
  useEffect(() => {
    if (!isReturn()) scrollTo({ top: 0, behavior: 'instant' });
  }, [shownId]);
}

/** Keeps the page at `top` while it grows to its height, until the visitor takes over. */
function holdAt(top: number, signal: AbortSignal): () => boolean {
  let isHeld = true;
  const observer = new ResizeObserver(() => scrollTo({ top, behavior: 'instant' }));
  const release = (): void => {
    isHeld = false;
    observer.disconnect();
  };
  observer.observe(document.body);
  setTimeout(release, SETTLING_MS);
  signal.addEventListener('abort', release);
  for (const type of VISITOR_INPUT) addEventListener(type, release, { passive: true, capture: true, signal });
  return () => isHeld;
}

/**
 * Back and Forward return to where a page was left. The browser tries that too, but before the page is drawn again.
 * React Router's own needs its data router, which would add 15 kB to every page's script.
 */
export function useScrollRestoration(): void {
  const { key, pathname, hash } = useLocation();
  const previousPath = useRef(pathname);
  const isReturn = useEffectEvent(useIsReturn());
  useLayoutEffect(() => {
    const entry = key + pathname + hash;
    // A link within the page looks like a return, and the browser has already followed it.
    const isAnchor = hash !== '' && previousPath.current === pathname;
    previousPath.current = pathname;
    const leaving = new AbortController();
    const { signal } = leaving;
    const top = isReturn() && !isAnchor ? positions.get(entry) : undefined;
    const isHeld = top === undefined ? () => false : holdAt(top, signal);

    const remember = (): void => {
      // The history moves on before React does, and what scrolls then is the next entry's.
      const shown = (history.state?.key ?? 'default') + location.pathname + location.hash;
      if (shown === entry && !isHeld()) positions.set(entry, scrollY);
    };
    // An entry may be left without ever having scrolled.
    for (const type of ['scroll', 'click']) addEventListener(type, remember, { passive: true, capture: true, signal });
    return () => leaving.abort();
  }, [key, pathname, hash]);
}
