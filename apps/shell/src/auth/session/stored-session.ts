import { safeStorage } from '../../storage/safe-storage';

/** The format under this key is supabase-js's own. */
export const SESSION_KEY = 'faceaura_session_v1';

/** The only host that the content security policy lets an avatar come from. */
const AVATAR_HOST = 'https://lh3.googleusercontent.com/';

export interface AccountUser {
  id: string;
  email: string;
  /** As the user gave it; empty when there is none. */
  fullName: string;
  /** The full name, or else the address up to its @. */
  name: string;
  avatarUrl?: string;
  /** As of the last sign-in or refresh, and for display only: the API checks on every call. */
  isAdmin: boolean;
  isPremium: boolean;
}

/** Users can write anything into their own metadata. */
function text(value: unknown): string {
  return typeof value === 'string' ? value.trim() : '';
}

/** Whose session this browser holds. It needs no library and no network. */
export function readStoredUser(): AccountUser | undefined {
  try {
    const { user, access_token: token } = JSON.parse(safeStorage.getItem(SESSION_KEY) ?? '');
    if (!text(token) || !text(user.id)) return undefined;
    const { user_metadata: own, app_metadata: granted } = user;
    const email = text(user.email);
    const fullName = text(own?.full_name);
    return {
      id: user.id,
      email,
      fullName,
      name: fullName || email.split('@')[0],
      avatarUrl: [own?.avatar_url, own?.picture].map(text).find((url) => url.startsWith(AVATAR_HOST)),
      isAdmin: granted?.role === 'admin',
      isPremium: granted?.plan === 'premium',
    };
  } catch {
    return undefined;
  }
}
