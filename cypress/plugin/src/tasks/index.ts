import type { Session } from '@supabase/supabase-js';
import { randomUUID } from 'node:crypto';
import type { Account, Grant, MailKind, User } from '../site';
import { createAccount, deleteAccounts, signIn } from './accounts';
import { callApi } from './call-api';
import type { Deployment } from './deployment';
import { lastMail, signUp } from './mailbox';

type SignedIn = Account & { session: Session };

const withSession = (user: User, session: Session): SignedIn => ({ ...user, session, bearer: session.access_token });

/** The commands' work outside the browser, where the keys stay. Cypress fails a task that gives undefined. */
export function createTasks(deployment: Deployment): Cypress.Tasks {
  const toDelete: User[] = [];

  function newVisitor(): User {
    const email = deployment.mailAddress.replace('@', `+${randomUUID().slice(0, 13)}@`);
    const user = { email, password: `Qa-1-${randomUUID()}`, fullName: 'Asha Rao' };
    toDelete.push(user);
    return user;
  }

  async function newAccount({ grant }: { grant?: Grant }): Promise<SignedIn> {
    const user = newVisitor();
    return withSession(user, await createAccount(deployment, user, grant));
  }

  return {
    newVisitor,
    createAccount: newAccount,
    signUpUnverified: (user: User) => signUp(deployment, user),
    signIn: async (user: User) => withSession(user, await signIn(deployment, user)),
    lastMail: ({ user, kind }: { user: User; kind: MailKind }) => lastMail(deployment, user, kind),
    deleteAfterwards(user: User) {
      toDelete.push(user);
      return null;
    },
    deleteAccounts: () => deleteAccounts(deployment, toDelete.splice(0)).then(() => null),
    async previewLink({ tool, version }: { tool: string; version?: string }) {
      const { site, teamToken } = deployment;
      // A team's token is good for one tool, and an admin for all.
      const [bearer, tools] =
        teamToken && site.lacks.grants
          ? [teamToken, '/api/tools']
          : [(await newAccount({ grant: 'admin' })).bearer, '/api/admin/tools'];
      const body = { version: version ?? site.tools.find(({ id }) => id === tool)?.version, hours: 1 };
      return (await (await callApi(deployment, bearer, 'POST', `${tools}/${tool}/previews`, body)).json()).path;
    },
  };
}
