import { expect, type Locator, type Page } from '@playwright/test';
import type { Driver, Journey, Target, TaskCall, Text } from '../../../../cypress/journeys/driver';
import { isHydrated, prepareWindow } from '../../../../cypress/journeys/page';
import { createTasks } from '../../../../cypress/tasks';
import type { Deployment } from '../../../../cypress/tasks/deployment';

/** A first scan downloads and compiles the models. */
const SHOWN_TIMEOUT_MS = 90_000;

function find(page: Page, target: Target): Locator {
  const scope = target.within ? find(page, target.within) : page.locator('body');
  if ('css' in target) return scope.locator(target.css);
  if ('label' in target) return scope.getByLabel(target.label, { exact: true });
  if ('text' in target) return scope.getByText(target.text, { exact: true });
  return scope.getByRole(target.role, { name: target.name, description: target.description, exact: true });
}

/** Queues a journey's steps, as Cypress would, and then runs them. */
export async function runJourney(page: Page, journey: Journey, deployment: Deployment) {
  const tasks = createTasks(deployment);
  const run = (call: TaskCall) => tasks[call.task](JSON.parse(JSON.stringify(call.with)));
  const resolve = async (text: Text) => (typeof text === 'string' ? text : ((await run(text)) as string));
  const queue: (() => Promise<unknown>)[] = [];
  const driver: Driver = {
    run: (call) => queue.push(() => run(call)),
    visit: (path) =>
      queue.push(
        async () => page.goto(deployment.url + (await resolve(path))),
        () => expect.poll(() => page.evaluate(`(${isHydrated})(document)`), { intervals: [50] }).toBe(true),
      ),
    click: (target) => queue.push(() => find(page, target).click()),
    fill: (target, text) => queue.push(async () => find(page, target).fill(await resolve(text))),
    upload: (target, file) => queue.push(async () => find(page, target).setInputFiles(await resolve(file))),
    block: (glob) => queue.push(() => page.route(glob, (route) => route.abort())),
    unblock: () => queue.push(() => page.unrouteAll()),
    expectShown: (target) => queue.push(() => expect(find(page, target)).toBeVisible({ timeout: SHOWN_TIMEOUT_MS })),
    expectAbsent: (target) => queue.push(() => expect(find(page, target)).toHaveCount(0)),
    expectPath: (path) => queue.push(() => expect(page).toHaveURL((url) => url.pathname === path)),
  };
  journey.steps(driver, deployment.site);

  // Cypress fails a test whose page throws.
  const thrown: string[] = [];
  page.on('pageerror', (error) => thrown.push(error.message));
  await page.addInitScript(`(${prepareWindow})(window)`);
  try {
    for (const step of queue) await step();
    expect(thrown).toEqual([]);
  } finally {
    await tasks.cleanUp();
  }
}
