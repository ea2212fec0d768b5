/** Focuses an element and scrolls just far enough to show it whole, which `focus` alone does not. */
export function bringForward(element: HTMLElement | null): void {
  element?.focus({ preventScroll: true });
  element?.scrollIntoView({ block: 'nearest' });
}
