// The parts of the site that several suites use.
import type { User } from '@faceaura/cypress';

type Found = Cypress.Chainable<JQuery>;

export const FACE_SHAPE = 'face-shape-detector';
export const TAPE_TOOL = 'body-shape-detector';

// Not by role: Testing Library takes a report's own header for a banner too.
export const header = (): Found => cy.get('header:not(main header)');
export const footer = (): Found => cy.get('footer:not(main footer)');
export const main = (): Found => cy.findByRole('main');
export const accountMenu = (): Found => header().findByRole('button', { name: /^Account menu/ });

/** Not by role: an open dialog hides a toast from the accessibility tree, and a live region repeats its text. */
export const toast = (text: string): Found => cy.findByText(text, { selector: 'li[data-variant] *' });

export function fillIn(label: string, text: string): void {
  cy.findByLabelText(label).clear();
  cy.findByLabelText(label).type(text, { log: !/password/i.test(label) });
}

export function submitSignIn({ email, password }: User): void {
  fillIn('Email', email);
  fillIn('Password', password);
  main().findByRole('button', { name: 'Sign In' }).click();
}

/** The quickest way to a report, since it loads no model. */
export function measureByTape(): void {
  cy.findByRole('radio', { name: 'Womenswear' }).click();
  fillIn('Chest or bust', '95 cm');
  fillIn('Waist', '68,5 cm');
  fillIn('Hip', '38 in');
  cy.findByRole('button', { name: 'Find my shape' }).click();
  cy.findByTestId('report').should('be.visible').and('have.attr', 'data-tool', TAPE_TOOL);
  cy.location('pathname').should('equal', '/analysis-results');
}
