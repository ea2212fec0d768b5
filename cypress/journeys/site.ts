import type { Journey } from './driver';

/** What the journeys know of the deployment. It reaches the browser, so it holds no key. */
export interface Site {
  tools: string[];
  guestScans: number;
  freeScans: number;
  /** Each new account's address is this one with a tag after a plus sign. */
  mailAddress: string;
  /** Why tasks cannot make accounts, have the site send them mail, or grant them a role. */
  lacks: { accounts?: string; mail?: string; grants?: string };
}

/** Gives the reason to skip, if the site lacks it. */
export type Need = (site: Site) => string | false | undefined;

export const ACCOUNTS: Need = ({ lacks }) => lacks.accounts;
export const MAIL: Need = ({ lacks }) => lacks.accounts ?? lacks.mail;
export const GRANTS: Need = ({ lacks }) => lacks.accounts ?? lacks.grants;
export const GUEST_SCANS: Need = ({ guestScans }) => guestScans === 0 && 'GUEST_DAILY_SCANS is 0 there';
export const FREE_SCANS: Need = ({ freeScans }) => freeScans === 0 && 'FREE_DAILY_SCANS is 0 there';

export function served(toolId: string): Need {
  return ({ tools }) => !tools.includes(toolId) && `the site does not serve ${toolId}`;
}

export function reasonToSkip({ needs = [] }: Journey, site: Site): string | undefined {
  return needs.map((need) => need(site)).find(Boolean) || undefined;
}
