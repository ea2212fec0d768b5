import { testPhoto } from '@faceaura/test-support';
import { expect, type Page } from '@playwright/test';
import { testIdSelector, type Driver, type Journey, type Target } from '../../../../cypress/journeys/driver';

/** A first scan downloads and compiles the models. */
const SHOWN_TIMEOUT_MS = 90_000;

function find(page: Page, target: Target) {
  if ('testId' in target) return page.locator(testIdSelector(target));
  if ('label' in target) return page.getByLabel(target.label, { exact: true });
  const { role, name, within } = target;
  return (within ? page.getByRole(within) : page).getByRole(role, { name, exact: true });
}

/** Queues a journey's steps, as Cypress would, and then runs them. */
export async function runJourney(page: Page, journey: Journey) {
  const queue: (() => Promise<unknown>)[] = [];
  const driver: Driver = {
    visit: (path) => queue.push(() => page.goto(path)),
    click: (target) =>
      queue.push(() => find(page, target).click({ force: 'role' in target && target.role === 'radio' })),
    fill: (target, text) => queue.push(() => find(page, target).fill(text)),
    upload: (photo) => queue.push(async () => page.getByTestId('photo-input').setInputFiles(await testPhoto(photo))),
    block: (glob) => queue.push(() => page.route(glob, (route) => route.abort())),
    unblock: () => queue.push(() => page.unrouteAll()),
    expectShown: (target) => queue.push(() => expect(find(page, target)).toBeVisible({ timeout: SHOWN_TIMEOUT_MS })),
    expectPath: (path) => queue.push(() => expect(page).toHaveURL((url) => url.pathname === path)),
  };
  journey.steps(driver);
  for (const step of queue) await step();
}
