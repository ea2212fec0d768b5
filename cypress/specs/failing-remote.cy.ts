import { FACE_SHAPE, header, measureByTape, TAPE_TOOL } from '../support/pages';

/** An intercept never sees a request that the browser answers from its cache. */
function setCacheDisabled(cacheDisabled: boolean): void {
  const command = { command: 'Network.setCacheDisabled', params: { cacheDisabled } };
  cy.then(() => Cypress.automation('remote:debugger:protocol', command));
}

describe('a tool that fails to load', () => {
  let isDown: boolean;

  beforeEach(() => {
    cy.needs('guest scans', { tool: FACE_SHAPE });
    isDown = true;
    setCacheDisabled(true);
    cy.intercept(`**/remotes/${FACE_SHAPE}/**`, (request) => {
      if (isDown) request.destroy();
    });
    cy.visit(`/ai-tools/${FACE_SHAPE}`);
    cy.findByTestId('tool-error').should('be.visible');
  });

  after(() => setCacheDisabled(false));

  it('recovers with Try Again', () => {
    isDown = false;
    cy.findByTestId('try-again').click();
    cy.findByTestId('consent').should('be.visible');
  });

  it('leaves the site and another tool working', () => {
    cy.needs({ tool: TAPE_TOOL });
    header().findByRole('link', { name: 'Pricing' }).click();
    cy.location('pathname').should('equal', '/pricing');
    cy.openTool(TAPE_TOOL);
    measureByTape();
  });
});
