// The forms and the auth server must agree on these.
export const CODE_LENGTH = 6;
export const MIN_PASSWORD_LENGTH = 6;
export const RESEND_COOLDOWN_SECONDS = 60;

/** Where mailed links and Google return to, after the language's prefix. */
export const CALLBACK_PATH = '/auth/callback';
export const RESET_PASSWORD_PATH = '/auth/reset-password';
