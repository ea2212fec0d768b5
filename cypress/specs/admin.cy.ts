import { site } from '@faceaura/cypress';
import { FACE_SHAPE, main, submitSignIn } from '../support/pages';

const SECTIONS = ['Totals', 'From opening to result', 'Refusal reasons', 'Languages', 'Web Vitals', 'Ratings'];

describe('admin pages', () => {
  it('show anyone that the services are up, and no more', () => {
    cy.visit('/system-health');
    cy.findByRole('region', { name: 'Services' }).findAllByText('Up').should('have.length', 3).and('be.visible');
    cy.findByRole('region', { name: 'Audit log' }).should('not.exist');
    cy.findByRole('link', { name: 'Sign in as an admin' }).click();
    cy.location('pathname').should('equal', '/analytics-login');
  });

  it('keep out an account without the role', () => {
    cy.needs('accounts');
    cy.visit('/analytics');
    cy.location('pathname').should('equal', '/analytics-login');
    cy.createAccount().then(submitSignIn);
    cy.findByText('This account does not have the admin role.').should('be.visible');
    cy.visit('/analytics');
    cy.location('pathname').should('equal', '/analytics-login');
  });

  it('show an admin the analytics, each tool’s releases and the audit log', () => {
    cy.needs('grants', { tool: FACE_SHAPE });
    cy.visit('/analytics-login');
    cy.createAccount('admin').then(submitSignIn);
    cy.location('pathname').should('equal', '/analytics');
    for (const name of SECTIONS) cy.findByRole('region', { name }).should('be.visible');

    main().findByRole('link', { name: 'System health' }).click();
    for (const { id } of site.tools) cy.findByRole('article', { name: id }).should('contain.text', 'Owner: ');
    cy.findByRole('region', { name: 'Audit log' }).should('be.visible');
    // It stops at the question: a change would reach real visitors, and stay in the audit log.
    cy.findByRole('article', { name: FACE_SHAPE }).findByRole('button', { name: 'Disable' }).click();
    cy.findByRole('dialog').within(() => {
      cy.findByRole('heading', { name: `Disable ${FACE_SHAPE}?` }).should('be.visible');
      cy.findByRole('button', { name: 'Cancel' }).click();
    });
    cy.findByRole('dialog').should('not.exist');
  });
});
