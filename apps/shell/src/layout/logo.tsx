import type { ReactElement } from 'react';
import { LocalizedLink } from '../i18n/localized-link';
import { SITE_NAME } from '../seo/head';

export function Logo(): ReactElement {
  return (
    <LocalizedLink to="/" translate="no" className="inline-flex min-h-11 items-center gap-3">
      <svg aria-hidden viewBox="0 0 32 40" fill="none" stroke="currentColor" className="h-9 text-gold">
        <ellipse cx="16" cy="20" rx="14.5" ry="19" />
        <path
          strokeLinecap="round"
          strokeLinejoin="round"
          d="M16 1c3.5 3 5 6.5 4.7 10.5-.1 1.6-.7 2.5-.2 3.9l2.6 5.2c.5 1.2-1.2 1.6-2.2 2.2-.3 1 .9 1.7.6 2.4l-1.5.8 1.1.9c0 .9-1.3 1.2-1.4 2.2.4 2.7-1 3.9-3.7 3.3-2.5-.6-5-1.7-6.5-3.9M12.5 15.5c1.3 1.3 3 1.5 4.6.6"
        />
      </svg>
      <span className="font-display text-[1.375rem] leading-none font-medium tracking-[0.2em] uppercase">
        {SITE_NAME}
      </span>
    </LocalizedLink>
  );
}
