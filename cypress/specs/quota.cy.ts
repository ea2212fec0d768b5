import { site, type Account } from '@faceaura/cypress';
import { accountMenu, FACE_SHAPE, measureByTape, TAPE_TOOL } from '../support/pages';

function spendScans({ bearer }: Account, count: number): void {
  Cypress._.times(count, () => {
    const body = { scanId: crypto.randomUUID(), tool: TAPE_TOOL, timeZone: 'UTC' };
    cy.request({ method: 'POST', url: '/api/quota/scans', auth: { bearer }, body });
  });
}

describe('quota', () => {
  beforeEach(() => cy.needs({ tool: TAPE_TOOL }));

  it('spends a guest’s one scan on a report, and not on a refusal', () => {
    cy.needs('one guest scan', { tool: FACE_SHAPE });
    cy.openTool(FACE_SHAPE);
    cy.scan('fixtures/too-dark.jpg').should('be.visible').and('have.attr', 'data-reason', 'too-dark');
    cy.scan().should('have.attr', 'data-tool', FACE_SHAPE);
    cy.visit(`/ai-tools/${TAPE_TOOL}`);
    cy.findByTestId('quota-exhausted').findByRole('link', { name: 'Sign Up Free' }).click();
    cy.location('pathname').should('equal', '/auth/sign-up');
  });

  it('counts a free account’s scans on the server, wherever they were spent', () => {
    cy.needs('accounts', 'free scans');
    cy.signIn().then((account) => spendScans(account, site.freeScans - 1));
    cy.openTool(TAPE_TOOL);
    cy.findByText('1 scan left today').should('be.visible');
    measureByTape();
    cy.visit(`/ai-tools/${TAPE_TOOL}`);
    cy.findByTestId('quota-exhausted').should('be.visible');
    accountMenu().click();
    cy.findByText(`0/${site.freeScans} Scans Today`).should('be.visible');
  });

  it('lets a premium account scan past the free limit', () => {
    cy.needs('grants');
    cy.signIn('premium').then((account) => spendScans(account, site.freeScans));
    cy.openTool(TAPE_TOOL);
    measureByTape();
    accountMenu().click();
    cy.findByText('Unlimited Scans').should('be.visible');
  });
});
