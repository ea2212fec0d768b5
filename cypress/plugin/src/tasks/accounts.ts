import type { Session } from '@supabase/supabase-js';
import type { Grant, User } from '../site';
import { asAdmin, asVisitor, succeed } from './auth-client';
import { callApi } from './call-api';
import type { Deployment } from './deployment';
import { lastMail, signUp } from './mailbox';

const GRANTS = { admin: { role: 'admin' }, premium: { plan: 'premium' } };

async function verify(deployment: Deployment, { email }: User, token: string): Promise<Session> {
  const { session } = await succeed(asVisitor(deployment).verifyOtp({ type: 'signup', email, token }));
  if (!session) throw new Error(`${email} could not be verified.`);
  return session;
}

export async function signIn(deployment: Deployment, { email, password }: User): Promise<Session> {
  return (await succeed(asVisitor(deployment).signInWithPassword({ email, password }))).session;
}

export async function createAccount(deployment: Deployment, user: User, grant?: Grant): Promise<Session> {
  const session = await verify(deployment, user, await signUp(deployment, user));
  if (!grant) return session;
  await succeed(asAdmin(deployment).updateUserById(session.user.id, { app_metadata: GRANTS[grant] }));
  // The first session's token knows nothing of the grant.
  return signIn(deployment, user);
}

/** Undefined if no account has this address and password. */
async function anySession(deployment: Deployment, user: User): Promise<Session | undefined> {
  const signingIn = asVisitor(deployment).signInWithPassword({ email: user.email, password: user.password });
  const { error } = await signingIn;
  if (error?.code === 'invalid_credentials') return undefined;
  if (error?.code !== 'email_not_confirmed') return (await succeed(signingIn)).session;
  return verify(deployment, user, (await lastMail(deployment, user, 'signup')).code);
}

/** Through the site and not through Supabase, which knows nothing of an account's scan counts and ratings. */
export async function deleteAccounts(deployment: Deployment, users: User[]): Promise<void> {
  const failures: string[] = [];
  for (const user of users) {
    await anySession(deployment, user)
      .then((session) => session && callApi(deployment, session.access_token, 'DELETE', '/api/user/account'))
      .catch((error) => failures.push(`${user.email} may be left behind: ${error.message}`));
  }
  if (failures.length > 0) throw new Error(failures.join('\n'));
}
