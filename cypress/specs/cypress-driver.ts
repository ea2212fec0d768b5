import '@testing-library/cypress/add-commands';
import { testIdSelector, type Driver, type Target } from '../journeys/driver';

function find(target: Target): Cypress.Chainable<JQuery> {
  if ('testId' in target) return cy.get(testIdSelector(target));
  if ('label' in target) return cy.findByLabelText(target.label);
  const { role, name, within } = target;
  return (within ? cy.findByRole(within) : cy.root()).findByRole(role, { name });
}

export function createCypressDriver(): Driver {
  // An intercept cannot be removed during a test, so its handler asks whether it still applies.
  let isBlocking = false;

  return {
    visit: (path) => cy.visit(path, { failOnStatusCode: false }),
    // Radio buttons and the file input are drawn by their labels, and are themselves out of sight.
    click: (target) => find(target).click({ force: 'role' in target && target.role === 'radio' }),
    fill: (target, text) => find(target).type(text, { parseSpecialCharSequences: false }),
    upload: (photo) =>
      cy
        .task<string>('testPhoto', photo)
        .then((path) => find({ testId: 'photo-input' }).selectFile(path, { force: true })),
    block(glob) {
      cy.then(() => void (isBlocking = true));
      cy.intercept(glob, (request) => {
        if (isBlocking) request.reply({ forceNetworkError: true });
      });
    },
    unblock: () => cy.then(() => void (isBlocking = false)),
    expectShown: (target) => find(target).should('be.visible'),
    expectPath: (path) => cy.location('pathname').should('equal', path),
  };
}
