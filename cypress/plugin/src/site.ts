/** What a test may ask of a deployment with `cy.needs`. */
export type Need = 'accounts' | 'mail' | 'grants' | 'previews' | 'guest scans' | 'one guest scan' | 'free scans';

/** A tool, as the registry describes it. */
export interface Tool {
  id: string;
  version: string;
  category: string;
  title: Record<string, string>;
  options?: string[];
  consultation?: 'always' | 'on-request';
}

/** What the specs know of the deployment. It reaches the browser, so it holds no key. */
export interface Site {
  tools: Tool[];
  freeScans: number;
  /** The reason for each need that it does not meet. */
  lacks: Partial<Record<Need, string>>;
}

export interface User {
  email: string;
  password: string;
  fullName: string;
}

export interface Account extends User {
  /** For `cy.request({ auth: { bearer } })`. */
  bearer: string;
}

export type Grant = 'admin' | 'premium';

export type MailKind = 'signup' | 'magiclink' | 'recovery';

export interface Mail {
  code: string;
  /** A path on the site. */
  link: string;
}
