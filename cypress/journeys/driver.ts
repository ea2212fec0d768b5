/** The files that `testPhoto` in tools/test-support makes. */
export type Photo = 'portrait.jpg' | 'full-body.jpg' | 'too-dark.jpg';

/** Names match whole, and a target must be the only one of its kind in its landmark. */
export type Target =
  | { role: 'button' | 'link' | 'heading' | 'radio'; name: string; within?: 'banner' | 'main' | 'contentinfo' }
  | { label: string }
  | { testId: string; with?: Record<`data-${string}`, string> };

/**
 * What a journey can do. Cypress queues its commands and returns nothing, so a journey is a plain list of steps:
 * it cannot await one, or branch on what the page shows.
 */
export interface Driver {
  visit(path: string): void;
  click(target: Target): void;
  fill(target: Target, text: string): void;
  upload(photo: Photo): void;
  /** Makes every request that matches the glob fail, until `unblock`. */
  block(glob: string): void;
  unblock(): void;
  expectShown(target: Target): void;
  expectPath(path: string): void;
}

export interface Journey {
  name: string;
  steps(driver: Driver): void;
}

export function testIdSelector({ testId, with: attributes = {} }: Extract<Target, { testId: string }>): string {
  return Object.entries({ 'data-testid': testId, ...attributes })
    .map(([name, value]) => `[${name}="${value}"]`)
    .join('');
}
