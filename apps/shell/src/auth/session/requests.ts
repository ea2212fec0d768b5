import { CALLBACK_PATH, RESET_PASSWORD_PATH, type Language } from '@faceaura/api-schema';
import { localizePath } from '../../i18n/paths';
import { auth, authEndpoint, fetchInTime, succeed } from './session';
import { readStoredUser } from './stored-session';

export interface Credentials {
  email: string;
  password: string;
}

export interface Registration extends Credentials {
  fullName: string;
}

const EXISTS_CODES = ['user_already_exists', 'email_already_exists', 'email_exists'];
const EXISTS_MESSAGE = /already (been )?registered|user_already_exists/i;

/** The mail templates tell the visitor's language from this address, so it must carry nothing more. */
function returnAddress(language: Language, path = CALLBACK_PATH): string {
  return location.origin + localizePath(path, language);
}

export async function signIn(credentials: Credentials): Promise<void> {
  await succeed(auth().signInWithPassword(credentials));
}

export async function signUp(registration: Registration, language: Language): Promise<'code-sent' | 'user-exists'> {
  const { email, password, fullName } = registration;
  const options = { data: { full_name: fullName }, emailRedirectTo: returnAddress(language) };
  const { data, error } = await auth().signUp({ email, password, options });
  if (!error) return data.user?.identities?.length === 0 ? 'user-exists' : 'code-sent';
  if (EXISTS_CODES.includes(error.code ?? '') || EXISTS_MESSAGE.test(error.message)) return 'user-exists';
  throw error;
}

export async function resendCode(email: string, language: Language): Promise<void> {
  await succeed(auth().resend({ type: 'signup', email, options: { emailRedirectTo: returnAddress(language) } }));
}

export async function verifyCode(email: string, token: string): Promise<void> {
  await succeed(auth().verifyOtp({ type: 'signup', email, token }));
}

export async function setPassword(password: string): Promise<void> {
  await succeed(auth().updateUser({ password }));
}

/** A second sign-up for an unverified address keeps the first one's password and name, which a stranger may have chosen. */
export async function applyRegistration({ email, password, fullName }: Registration): Promise<void> {
  const { error } = await auth().signInWithPassword({ email, password });
  if (error) await setPassword(password);
  if (readStoredUser()?.fullName !== fullName) await succeed(auth().updateUser({ data: { full_name: fullName } }));
}

export async function sendMagicLink(email: string, language: Language): Promise<void> {
  const options = { shouldCreateUser: false, emailRedirectTo: returnAddress(language) };
  await succeed(auth().signInWithOtp({ email, options }));
}

export async function sendResetLink(email: string, language: Language): Promise<void> {
  await succeed(auth().resetPasswordForEmail(email, { redirectTo: returnAddress(language, RESET_PASSWORD_PATH) }));
}

export async function isGoogleSetUp(): Promise<boolean> {
  const { url, headers } = authEndpoint();
  const response = await fetchInTime(`${url}/settings`, { headers });
  if (!response.ok) throw new Error(`${response.status}: ${response.statusText}`);
  return (await response.json()).external?.google === true;
}

/** Asks first: once the page has left, a service that is down or not set up could show only its bare error. */
export async function goToGoogle(language: Language): Promise<void> {
  if (!(await isGoogleSetUp())) throw Object.assign(new Error('Google is not set up'), { code: 'provider_disabled' });
  await succeed(auth().signInWithOAuth({ provider: 'google', options: { redirectTo: returnAddress(language) } }));
}

export type LinkOutcome = 'signed-in' | 'no-session' | 'refused';

/** Signs in from a link's parameters: a token from our mails, or a session from Google or Supabase's stock mails. */
export async function followLink(link: URLSearchParams): Promise<LinkOutcome> {
  if (link.has('error') || link.has('error_code')) return 'refused';
  const { token_hash, type = 'email', access_token, refresh_token = '' } = Object.fromEntries(link);
  const { data, error } = await (token_hash
    ? auth().verifyOtp({ token_hash, type })
    : access_token
      ? auth().setSession({ access_token, refresh_token })
      : auth().getSession());
  if (error) return 'refused';
  return data.session ? 'signed-in' : 'no-session';
}
