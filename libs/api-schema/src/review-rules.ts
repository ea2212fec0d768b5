export const MOST_STARS = 5;
export const MAX_COMMENT_LENGTH = 500;

/** A guest's random id, which ties a rating to one browser. */
export const BROWSER_ID_HEADER = 'x-browser-id';
