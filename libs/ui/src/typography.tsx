import { clsx } from 'clsx';
import type { ComponentProps, ReactElement } from 'react';

/** A small tracked label, usually above a heading. */
export function Eyebrow({ className, ...props }: ComponentProps<'p'>): ReactElement {
  return <p className={clsx('caps text-(--accent)', className)} {...props} />;
}

const HEADING_SIZES = {
  xl: 'heading-xl',
  lg: 'heading-lg',
  md: 'heading-md',
  sm: 'heading-sm',
};

export interface HeadingProps extends ComponentProps<'h2'> {
  level?: 1 | 2 | 3 | 4;
  /** From a page's title (`xl`) down to a card's (`sm`). */
  size?: keyof typeof HEADING_SIZES;
}

export function Heading({ level = 2, size = 'md', className, ...props }: HeadingProps): ReactElement {
  const Tag = `h${level}` as const;
  return <Tag className={clsx(HEADING_SIZES[size], className)} {...props} />;
}
