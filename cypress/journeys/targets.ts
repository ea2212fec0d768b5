import type { Target } from './driver';

// Not by role: Testing Library takes a report's own header for a banner too.
export const HEADER: Target = { css: 'header:not(main header)' };
export const MAIN: Target = { role: 'main' };
export const FOOTER: Target = { css: 'footer:not(main footer)' };
export const DIALOG: Target = { role: 'dialog' };
export const ACCOUNT_MENU: Target = { role: 'button', name: /^Account menu/, within: HEADER };

export const button = (name: string, within: Target = MAIN): Target => ({ role: 'button', name, within });
export const link = (name: string, within: Target = MAIN): Target => ({ role: 'link', name, within });
export const heading = (name: string, within: Target = MAIN): Target => ({ role: 'heading', name, within });

/** Not by role: an open dialog hides a toast from the accessibility tree, and a live region repeats its text. */
export const toast = (text: string): Target => ({ text, within: { css: 'li[data-variant]' } });

/** `testId('report', { tool: 'x' })` also asks for `data-tool="x"`. */
export function testId(id: string, data: Record<string, string> = {}): Target {
  const attributes = Object.entries({ testid: id, ...data });
  return { css: attributes.map(([name, value]) => `[data-${name}="${value}"]`).join('') };
}
