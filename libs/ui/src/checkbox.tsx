import { clsx } from 'clsx';
import type { ComponentProps, ReactElement } from 'react';

/** A native checkbox with `children` as its label. Other props go to the input. */
export function Checkbox({ className, children, ...input }: ComponentProps<'input'>): ReactElement {
  return (
    <label
      className={clsx(
        'flex min-h-11 cursor-pointer items-center gap-3 py-1 text-[0.9375rem] leading-snug has-disabled:cursor-not-allowed has-disabled:opacity-50',
        className,
      )}
    >
      <input type="checkbox" className="size-5 shrink-0 cursor-[inherit] accent-ink" {...input} />
      {children}
    </label>
  );
}
