/** Until React has attached itself to the served HTML, a click on a button is lost. */
export function isHydrated(page: Document): boolean {
  return Object.keys(page.querySelector('main') ?? {}).some((key) => key.startsWith('__react'));
}
