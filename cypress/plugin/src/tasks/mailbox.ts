import { CALLBACK_PATH, RESET_PASSWORD_PATH } from '../../../../libs/api-schema/src/auth-rules';
import { readOutbox } from '../../../../tools/test-support/src/accounts';
import type { Mail, MailKind, User } from '../site';
import { asAdmin, asVisitor, succeed } from './auth-client';
import type { Deployment } from './deployment';

async function newestInOutbox({ url }: Deployment, { email }: User): Promise<Mail> {
  const [mail] = await readOutbox(url, email);
  if (!mail) throw new Error(`The outbox has no mail to ${email}.`);
  return { code: mail.code ?? '', link: mail.link.replace(/^https?:\/\/[^/]+/, '') };
}

/** Real mail cannot be read, so the project is asked for a new token, which replaces the mailed one and sends nothing. */
async function generated(deployment: Deployment, { email, password, fullName }: User, type: MailKind): Promise<Mail> {
  const options = { data: { full_name: fullName } };
  const request = type === 'signup' ? { type, email, password, options } : { type, email };
  const { properties } = await succeed(asAdmin(deployment).generateLink(request));
  const page = type === 'recovery' ? RESET_PASSWORD_PATH : CALLBACK_PATH;
  const link = `${page}#${new URLSearchParams({ token_hash: properties.hashed_token, type })}`;
  return { code: properties.email_otp, link };
}

/** What the user would find in their mail. */
export function lastMail(deployment: Deployment, user: User, kind: MailKind): Promise<Mail> {
  return deployment.hasOutbox ? newestInOutbox(deployment, user) : generated(deployment, user, kind);
}

/** Makes an unverified account without sending real mail, and gives its code. */
export async function signUp(deployment: Deployment, user: User): Promise<string> {
  const { email, password, fullName } = user;
  const options = { data: { full_name: fullName } };
  if (deployment.hasOutbox) await succeed(asVisitor(deployment).signUp({ email, password, options }));
  return (await lastMail(deployment, user, 'signup')).code;
}
