import { TAPE_TOOL } from '../support/pages';

const banner = (): Cypress.Chainable<JQuery> => cy.findByRole('region', { name: 'Pinned releases' });

describe('previews', () => {
  beforeEach(() => cy.needs({ tool: TAPE_TOOL }));

  it('refuses a bare version', () => {
    cy.visit(`/ai-tools/${TAPE_TOOL}?release=1.0.0`);
    banner().should('be.visible').and('contain.text', 'its link is not valid');
  });

  it('pins a release by a signed link, until Reset', () => {
    cy.needs('grants');
    cy.pinRelease(TAPE_TOOL);
    banner().should('be.visible').and('contain.text', 'This browser is pinned to ');
    cy.findByTestId('consent').should('be.visible');
    cy.visit('/pricing');
    banner().findByRole('button', { name: 'Reset' }).click();
    banner().should('not.exist');
  });
});
