import { site } from '@faceaura/cypress';
import { FACE_SHAPE, footer, header, main } from '../support/pages';

describe('navigation', () => {
  it('leads from the header and the footer to the site’s pages', () => {
    cy.visit('/');
    for (const [part, name, path] of [
      [header, 'Pricing', '/pricing'],
      [footer, 'Privacy Policy', '/privacy-policy'],
      [footer, 'Terms of Service', '/terms-of-service'],
    ] as const) {
      part().findByRole('link', { name }).click();
      cy.location('pathname').should('equal', path);
      main().findByRole('heading', { name }).should('be.visible');
    }
  });

  it('lists every tool in the catalogue', () => {
    cy.visit('/ai-tools');
    for (const { id } of site.tools)
      cy.get(`main a[href="/ai-tools/${id}"]`).should('have.length', 1).and('be.visible');
  });

  it('keeps the chosen language from page to page', () => {
    cy.needs({ tool: FACE_SHAPE });
    cy.visit('/face-analysis');
    cy.location('pathname').should('equal', `/ai-tools/${FACE_SHAPE}`);
    cy.findByTestId('consent').should('be.visible');
    footer().findByRole('link', { name: 'Español' }).click();
    cy.location('pathname').should('equal', `/es/ai-tools/${FACE_SHAPE}`);
    header().findByRole('link', { name: 'Precios' }).click();
    cy.location('pathname').should('equal', '/es/pricing');
    main().findByRole('heading', { name: 'Precios' }).should('be.visible');

    header().findByRole('button', { name: 'Idioma: Español (ES)' }).click();
    header().findByRole('link', { name: 'हिन्दी' }).click();
    cy.location('pathname').should('equal', '/hi/pricing');
    main().findByRole('heading', { name: 'कीमतें' }).should('be.visible');
  });

  it('gives English for a language that it lacks, and leads home from an unknown address', () => {
    cy.visit('/fr/pricing');
    cy.location('pathname').should('equal', '/pricing');
    cy.visit('/no-such-page', { failOnStatusCode: false });
    cy.findByRole('heading', { name: 'Page Not Found' }).should('be.visible');
    cy.findByRole('link', { name: 'Back to Home' }).click();
    cy.location('pathname').should('equal', '/');
  });
});
