import { fillIn, main, measureByTape, TAPE_TOOL, toast } from '../support/pages';

const SAVED = 'Thank you. Your rating is saved.';

// These rate as an account, whose deletion takes the rating with it even if the test fails half way.
describe('ratings', () => {
  beforeEach(() => cy.needs({ tool: TAPE_TOOL }));

  it('saves a rating, changes it after a reload, and removes it', () => {
    cy.needs('accounts', 'free scans');
    cy.signIn();
    cy.openTool(TAPE_TOOL);
    measureByTape();
    cy.findByRole('radio', { name: '2 stars' }).click();
    fillIn('Comment (optional)', 'An automated check.');
    cy.findByRole('button', { name: 'Send rating' }).click();
    cy.findByText(SAVED).should('be.visible');

    cy.visit('/analysis-results');
    cy.findByRole('button', { name: 'Change rating' }).should('be.visible');
    cy.findByRole('radio', { name: '4 stars' }).click();
    cy.findByRole('button', { name: 'Change rating' }).click();
    cy.findByText(SAVED).should('be.visible');
    cy.findByRole('button', { name: 'Remove rating' }).click();
    cy.findByText('Your rating is removed.').should('be.visible');
  });

  it('shows a comment, as plain text, once an admin approves it', () => {
    const comment = `An <b>automated</b> check, ${Date.now()}`;
    const queue = `/analytics?tab=reviews&tool=${TAPE_TOOL}`;
    cy.needs('grants');
    cy.signIn('admin').then(({ bearer }) => {
      const body = { tool: TAPE_TOOL, stars: 4, comment, language: 'en' };
      cy.request({ method: 'POST', url: '/api/reviews/', auth: { bearer }, body });
    });
    cy.visit(queue);
    cy.findByRole('button', { name: 'Approve', description: comment }).click();
    toast('Comment approved').should('be.visible');
    cy.findByText(comment).should('not.exist');
    cy.visit(`/ai-tools/${TAPE_TOOL}`);
    main().findByText(comment).should('be.visible');

    cy.visit(queue);
    cy.findByRole('radio', { name: 'Approved' }).click();
    cy.findByRole('button', { name: 'Reject', description: comment }).click();
    toast('Comment rejected').should('be.visible');
  });
});
