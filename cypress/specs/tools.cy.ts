import { photos, site } from '@faceaura/cypress';
import { measureByTape, TAPE_TOOL } from '../support/pages';

describe('tools', () => {
  beforeEach(() => cy.needs('guest scans'));

  for (const { id, category, options } of site.tools.filter((tool) => tool.id !== TAPE_TOOL)) {
    it(`${id} reads a photo`, () => {
      cy.openTool(id);
      if (category === 'body' && options?.includes('scheme')) cy.findByRole('radio', { name: 'Womenswear' }).click();
      cy.scan(category === 'body' ? photos.fullBody : photos.portrait);
      cy.findByTestId('report').should('be.visible').and('have.attr', 'data-tool', id);
      cy.location('pathname').should('equal', '/analysis-results');
    });
  }

  it(`${TAPE_TOOL} reads tape measurements`, () => {
    cy.needs({ tool: TAPE_TOOL });
    cy.openTool(TAPE_TOOL);
    measureByTape();
    cy.findByTestId('report').should('have.attr', 'data-verdict', 'hourglass');
  });
});
