import type { Account, Grant, Mail, MailKind, Need, Site, User } from './site';

export type { Account, Grant, Mail, MailKind, Need, Site, Tool, User } from './site';

/** Written into each spec by `config.ts`. */
declare const FACEAURA: { site: Site; photos: { portrait: string; fullBody: string } };

/** Known before any test runs, so a spec can make one test for each tool. */
export const site = FACEAURA.site;

/** The paths of two photos that pass every check. */
export const photos = FACEAURA.photos;

declare global {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- Cypress's way to type a command.
  namespace Cypress {
    interface Chainable {
      /** Skips the test, with the reason, on a deployment that lacks one of these. */
      needs(...needs: (Need | { tool: string })[]): Chainable<void>;
      /** Visits a tool's page, and accepts the notice. For the first tool of a test. */
      openTool(id: string): Chainable<void>;
      /** Gives the open page a photo, the sample portrait by default. Yields the report, consultation or refusal. */
      scan(photo?: string): Chainable<JQuery>;
      /** Someone with no account yet. Whatever account they come to have is deleted after the test. */
      newVisitor(): Chainable<User>;
      /** A verified account, made without the forms and deleted after the test. */
      createAccount(grant?: Grant): Chainable<Account>;
      /** Signs in this user, or a new account, without the form. Visit a page afterwards. */
      signIn(who?: User | Grant): Chainable<Account>;
      /** Call it before a test changes a password, with the new one. */
      deleteAfterwards(user: User): Chainable<null>;
      /** The code and link of the user's newest mail. Call it once the page says that the mail was sent. */
      lastMail(user: User, kind: MailKind): Chainable<Mail>;
      /** Follows a signed link that pins this browser to a published release, by default the stable one. */
      pinRelease(tool: string, version?: string): Chainable<void>;
    }
  }
}
