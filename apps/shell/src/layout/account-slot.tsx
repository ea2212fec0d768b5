import type { ReactNode } from 'react';

/** The place of the account menu. Both placements are dark surfaces. */
export function AccountSlot(_props: { placement: 'header' | 'drawer' }): ReactNode {
  return null;
}
