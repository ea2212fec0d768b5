// Import this from the support file. It adds the commands, and keeps each test from leaving a trace.
import './commands';
import { isHydrated } from './hydration';

Cypress.Keyboard.defaults({ keystrokeDelay: 0 });

Cypress.on('window:before:load', (page) => {
  // The site then counts no visit and no fault, so a run neither skews the figures nor withdraws a canary.
  Object.defineProperty(page.navigator, 'globalPrivacyControl', { value: true, configurable: true });
  // A service worker would outlive the test, and answer before `cy.intercept`.
  Reflect.deleteProperty(page.Navigator.prototype, 'serviceWorker');
  // Otherwise a Spanish or Hindi browser is offered its language in a dialog.
  if (page.location.protocol.startsWith('http')) page.localStorage.preferredLanguage ??= 'en';
});

async function takenOver(page: Cypress.AUTWindow): Promise<Cypress.AUTWindow> {
  const deadline = Date.now() + Cypress.config('pageLoadTimeout');
  while (page.document.getElementById('bootstrap') && !isHydrated(page.document)) {
    if (Date.now() > deadline) throw new Error(`The scripts of ${page.location.pathname} never took the page over.`);
    await Cypress.Promise.delay(20);
  }
  return page;
}

// A visit ends when the page takes clicks.
Cypress.Commands.overwrite('visit', (visit, ...args) => visit(...args).then(takenOver));

// Cypress clears cookies and local storage between tests, and leaves IndexedDB, where photos and results are kept.
beforeEach(async () => {
  for (const { name } of await indexedDB.databases()) {
    // The page's next `open` waits its turn behind this.
    if (name?.startsWith('faceaura')) indexedDB.deleteDatabase(name);
  }
});

afterEach(() => {
  cy.task('deleteAccounts', null, { log: false });
});
