import type { ReactElement, ReactNode } from 'react';
import { AuthProvider } from '../auth/auth-provider';

/** State that outlives a page. It has the router, texts, queries and site data, and renders on the server too. */
export function Providers({ children }: { children: ReactNode }): ReactElement {
  return <AuthProvider>{children}</AuthProvider>;
}
