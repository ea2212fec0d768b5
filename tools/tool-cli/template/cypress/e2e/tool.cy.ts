import manifest from '../../manifest.json' with { type: 'json' };

// It runs against BASE_URL, by default what `dev` serves. To test a release that is not promoted, begin with
// `cy.pinRelease(manifest.id, version)`, and set FACEAURA_URL and FACEAURA_TOKEN.
describe(manifest.title.en, () => {
  beforeEach(() => cy.needs('guest scans', { tool: manifest.id }));

  it('reads a portrait, gives advice, and follows the visitor’s answer', () => {
    cy.openTool(manifest.id);
    cy.scan().should('have.attr', 'data-tool', manifest.id);
    cy.findByRole('heading', { name: 'Glasses' }).should('be.visible');
    cy.findByText('A sun-kissed bridge').should('be.visible');

    cy.findByRole('radio', { name: 'None' }).click();
    cy.findByText('A sun-kissed bridge').should('not.exist');
  });
});
