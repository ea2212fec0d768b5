import { SUITES } from '../journeys';
import { createCypressDriver } from './cypress-driver';

// Cypress clears cookies and local storage between tests, and leaves IndexedDB, where today's photo is kept.
beforeEach(() => {
  cy.then(async () => {
    for (const { name } of await indexedDB.databases()) {
      if (name?.startsWith('faceaura')) indexedDB.deleteDatabase(name);
    }
  });
});

for (const [suite, journeys] of Object.entries(SUITES)) {
  describe(suite, () => {
    for (const { name, steps } of journeys) it(name, () => steps(createCypressDriver()));
  });
}
