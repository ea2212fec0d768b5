// Both drivers run these in the page, so each must stand alone, with no import or outer name.

/** Runs before the page's own scripts. */
export function prepareWindow(page: typeof globalThis): void {
  // The site then counts no visit and no failed load, so a run neither skews the figures nor withdraws a canary.
  Object.defineProperty(page.navigator, 'globalPrivacyControl', { value: true, configurable: true });
  // A service worker would outlive the journey, and answer for a remote that is blocked.
  Reflect.deleteProperty(page.Navigator.prototype, 'serviceWorker');
  // Otherwise a Spanish or Hindi browser is offered its language in a dialog.
  if (page.location.protocol.startsWith('http')) page.localStorage.preferredLanguage ??= 'en';
}

/** Until React has attached itself to the served HTML, a click on a button is lost. */
export function isHydrated(page: Document): boolean {
  return Object.keys(page.querySelector('main') ?? {}).some((key) => key.startsWith('__react'));
}
