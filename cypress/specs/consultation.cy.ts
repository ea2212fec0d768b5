import { site } from '@faceaura/cypress';
import { FACE_SHAPE, main } from '../support/pages';

const adviceOn = (topic: string): Cypress.Chainable<JQuery> => cy.get(`[data-testid=advice][data-topic=${topic}]`);

describe('the consultation', () => {
  it('advises from one photo, follows what the visitor came for, and is there after a reload', () => {
    cy.needs('guest scans', { tool: FACE_SHAPE });
    cy.visit('/consultation');
    cy.findByTestId('consent').click();
    cy.scan().should('have.attr', 'data-testid', 'consultation');
    adviceOn('hair').should('be.visible');
    adviceOn('glasses').should('be.visible');
    adviceOn('beard').should('not.exist');
    for (const { title } of site.tools.filter(({ consultation }) => consultation === 'always')) {
      cy.contains('main a[href="/analysis-results"]', title.en).should('be.visible');
    }
    cy.findByTestId('tool-error').should('not.exist');

    cy.findByRole('button', { name: 'A beard' }).click();
    adviceOn('beard').should('be.visible');
    adviceOn('glasses').should('not.exist');

    cy.reload();
    main().findByRole('link', { name: 'See all: Beard' }).click();
    cy.findByTestId('report').should('have.attr', 'data-tool', FACE_SHAPE);
  });
});
