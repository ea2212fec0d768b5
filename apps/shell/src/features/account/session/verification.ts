// Anyone can sign up with any address, and Supabase keeps the first password and name however often that is repeated.
// The database removes a password that a second mail has put in doubt. It cannot tell when the owner follows a
// stranger's only mail, so here the password of a newly verified address stays only if this browser set it.
import { newId } from '@faceaura/contract';
import {
  isAuthApiError,
  isAuthSessionMissingError,
  type GoTrueClient,
  type User,
  type VerifyOtpParams,
} from '@supabase/supabase-js';
import { HELD_SESSION_KEY, readStoredUser, SESSION_KEY, syncAccount } from '../../../shared/session/account';
import { createClient, succeed } from '../../../shared/session/client';
import { auth } from '../../../shared/session/session';
import { safeStorage } from '../../../shared/storage/safe-storage';

const SIGN_UP_KEY = 'faceaura_sign_up_v1';
/** Set while a verification may have gone through without its answer arriving. */
const UNANSWERED_KEY = 'faceaura_verifying_v1';
/** One of each kind of character that a project can demand. */
const PASSWORD_PREFIX = 'aZ9!';

let heldClient: GoTrueClient | undefined;
let releasing: Promise<void> | undefined;

function held(): GoTrueClient {
  return (heldClient ??= createClient({ storage: safeStorage, storageKey: HELD_SESSION_KEY, autoRefreshToken: false }));
}

/** Goes into a sign-up's metadata, which the account keeps if and only if it keeps that sign-up's password. */
export function newSignUpId(): string {
  const id = newId();
  safeStorage.setItem(SIGN_UP_KEY, id);
  return id;
}

/** A reset or login mail verifies an address too, if that was unverified when the mail was sent. */
function isFirstVerification(
  { email_confirmed_at: verifiedAt = '', recovery_sent_at: mailedAt }: User,
  type: string,
): boolean {
  return type === 'signup' || (mailedAt ? Date.parse(verifiedAt) >= Date.parse(mailedAt) : type === 'email');
}

function adoptHeldSession(): void {
  const session = safeStorage.getItem(HELD_SESSION_KEY);
  if (session) safeStorage.setItem(SESSION_KEY, session);
  safeStorage.removeItem(HELD_SESSION_KEY);
  // Its client keeps the session fresh from here on.
  auth();
  syncAccount();
}

async function removePasswordAndAdopt(isResumed: boolean): Promise<void> {
  const data = { needs_password: true, sign_up_id: null, avatar_url: null, picture: null };
  // The change also ends any session that was opened with the password meanwhile.
  const { data: changed, error } = await held().updateUser({ password: PASSWORD_PREFIX + newId(), data });
  if (error) {
    if (isAuthSessionMissingError(error) || error.status === 403) safeStorage.removeItem(HELD_SESSION_KEY);
    throw error;
  }
  const signedIn = readStoredUser();
  if (isResumed && signedIn && signedIn.id !== changed.user.id) safeStorage.removeItem(HELD_SESSION_KEY);
  else adoptHeldSession();
}

/**
 * Replaces the held account's password with one that nobody knows, and only then signs in. A try that is resumed
 * on a later visit does not displace someone else who has signed in since.
 */
export function releaseHeldSession({ isResumed = false } = {}): Promise<void> {
  return (releasing ??= removePasswordAndAdopt(isResumed).finally(() => (releasing = undefined)));
}

async function admit(user: User | null, type: string): Promise<void> {
  const ownId = safeStorage.getItem(SIGN_UP_KEY);
  const isOwn = ownId !== null && ownId === user?.user_metadata.sign_up_id;
  const mayBeFirst = user && (isFirstVerification(user, type) || safeStorage.getItem(UNANSWERED_KEY));
  safeStorage.removeItem(UNANSWERED_KEY);
  if (mayBeFirst && !isOwn) await releaseHeldSession();
  else adoptHeldSession();
}

/** Signs in with a mailed code or a link's token. */
export async function verify(proof: VerifyOtpParams): Promise<void> {
  // A page that is opened by the same link again has begun to finish the earlier try.
  const earlier = releasing;
  await earlier?.catch(() => undefined);
  const isFirstTry = proof.type === 'signup' && !safeStorage.getItem(UNANSWERED_KEY);
  if (isFirstTry) safeStorage.setItem(UNANSWERED_KEY, '1');
  const { data, error } = await held().verifyOtp(proof);
  if (!error) return admit(data.user, proof.type);
  if (isFirstTry && isAuthApiError(error)) safeStorage.removeItem(UNANSWERED_KEY);

  // An earlier try may have spent the token, and failed after that.
  if ('email' in proof) {
    if ((await held().getSession()).data.session?.user.email === proof.email) return releaseHeldSession();
  } else if (earlier) return earlier;
  throw error;
}

/** Signs in with the session in a link from Google or from Supabase's stock mails. Only the mails name a type. */
export async function acceptSession(tokens: { access_token: string; refresh_token: string }, type = ''): Promise<void> {
  await admit((await succeed(held().setSession(tokens))).data.user, type);
}
