import type texts from '../texts/en.json';

/** The build merges these under each body tool's own texts. */
export type SharedTexts = typeof texts;
