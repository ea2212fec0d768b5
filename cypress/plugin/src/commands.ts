import '@testing-library/cypress/add-commands';
import { photos, site } from './index';
import type { Account, Need, User } from './site';

const SESSION_KEY = 'faceaura_session_v1';

/** A first scan downloads and compiles the models. */
const SCAN_TIMEOUT_MS = 90_000;

function reasonToSkip(need: Need | { tool: string }): string | undefined {
  if (typeof need === 'string') return site.lacks[need];
  return site.tools.some(({ id }) => id === need.tool) ? undefined : `the site does not serve ${need.tool}`;
}

Cypress.Commands.add('needs', (...needs) => {
  const reason = needs.map(reasonToSkip).find(Boolean);
  if (!reason) return;
  cy.task('noteSkip', `${Cypress.currentTest.titlePath.join(' › ')}: ${reason}`).then(function () {
    this.skip();
  });
});

Cypress.Commands.add('openTool', (id) => {
  cy.visit(`/ai-tools/${id}`);
  cy.findByTestId('consent').click();
});

Cypress.Commands.add('scan', (photo = photos.portrait) => {
  // The input is drawn by its label, and is itself out of sight.
  cy.findByTestId('photo-input').selectFile(photo, { force: true });
  return cy.findByTestId(/^(report|consultation|refusal|scan-fault)$/, { timeout: SCAN_TIMEOUT_MS });
});

// Tasks that carry a password or a token stay out of the command log, and so out of screenshots.
const UNLOGGED = { log: false };

Cypress.Commands.add('newVisitor', () => cy.task<User>('newVisitor'));
Cypress.Commands.add('createAccount', (grant) => cy.task<Account>('createAccount', { grant }));
Cypress.Commands.add('deleteAfterwards', (user) => cy.task<null>('deleteAfterwards', user, UNLOGGED));
Cypress.Commands.add('lastMail', (user, kind) => cy.task('lastMail', { user, kind }, UNLOGGED));

Cypress.Commands.add('signIn', (who) => {
  const signedIn = typeof who === 'object' ? cy.task('signIn', who, UNLOGGED) : cy.createAccount(who);
  return (signedIn as Cypress.Chainable<Account & { session: object }>).then(({ session, ...account }) => {
    localStorage.setItem(SESSION_KEY, JSON.stringify(session));
    return account;
  });
});

Cypress.Commands.add('pinRelease', (tool, version) => {
  cy.task<string>('previewLink', { tool, version }).then((link) => cy.visit(link));
});
