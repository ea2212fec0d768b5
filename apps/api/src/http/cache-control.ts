/** For an address that holds a hash of its content. */
export const IMMUTABLE = 'public, max-age=31536000, immutable';
export const REVALIDATE = 'public, no-cache';
/** The default of every answer that sets nothing else. */
export const NO_STORE = 'no-store';
