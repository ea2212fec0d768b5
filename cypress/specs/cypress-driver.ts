import '@testing-library/cypress/add-commands';
import type { Driver, Target, Text } from '../journeys/driver';
import { isHydrated } from '../journeys/page';

function scopeOf({ within }: Target): Cypress.Chainable<JQuery> {
  return within ? find(within) : cy.get<HTMLElement>('body');
}

/** With `findBy…`, several matches would pass for none. */
function find(target: Target): Cypress.Chainable<JQuery> {
  if ('css' in target) return scopeOf(target).find(target.css);
  if ('label' in target) return scopeOf(target).findAllByLabelText(target.label);
  if ('text' in target) return scopeOf(target).findAllByText(target.text);
  return scopeOf(target).findAllByRole(target.role, { name: target.name, description: target.description });
}

function resolve(text: Text): Cypress.Chainable<string> {
  return typeof text === 'string' ? cy.wrap(text, { log: false }) : cy.task<string>(text.task, text.with);
}

/** An intercept never sees a request that the browser answers from its cache. */
export function setCacheDisabled(cacheDisabled: boolean): void {
  const command = { command: 'Network.setCacheDisabled', params: { cacheDisabled } };
  cy.then(() => Cypress.automation('remote:debugger:protocol', command));
}

export function createCypressDriver(): Driver {
  // An intercept cannot be removed during a test, so its handler asks whether it still applies.
  const blocked = new Set<string>();

  return {
    run: (call) => cy.task(call.task, call.with),
    visit(path) {
      resolve(path).then((url) => cy.visit(url, { failOnStatusCode: false }));
      cy.document().should((page) => expect(isHydrated(page), 'the page is hydrated').to.equal(true));
    },
    click: (target) => find(target).click(),
    fill(target, text) {
      find(target).clear();
      resolve(text).then((value) => find(target).type(value, { parseSpecialCharSequences: false }));
    },
    // The file input is drawn by its label, and is itself out of sight.
    upload: (target, file) => resolve(file).then((path) => find(target).selectFile(path, { force: true })),
    block(glob) {
      setCacheDisabled(true);
      cy.then(() => void blocked.add(glob));
      cy.intercept(glob, (request) => {
        if (blocked.has(glob)) request.destroy();
      });
    },
    unblock: () => cy.then(() => blocked.clear()),
    expectShown: (target) => find(target).should('have.length', 1).and('be.visible'),
    expectAbsent: (target) => find(target).should('not.exist'),
    expectPath: (path) => cy.location('pathname').should('equal', path),
  };
}
