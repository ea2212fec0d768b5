import { clsx } from 'clsx';
import type { HTMLAttributes, ReactElement } from 'react';

export interface PanelProps extends HTMLAttributes<HTMLElement> {
  as?: 'div' | 'section' | 'article' | 'aside' | 'li';
  /** Leaves out the padding, for content that runs to the border. */
  flush?: boolean;
}

export function Panel({ as: Tag = 'div', flush, className, ...props }: PanelProps): ReactElement {
  return (
    <Tag className={clsx('rounded-xs border border-line bg-white', !flush && 'p-5 sm:p-8', className)} {...props} />
  );
}
