import * as Radix from '@radix-ui/react-tabs';
import { clsx } from 'clsx';
import type { ComponentProps, ReactElement } from 'react';

export function Tabs(props: ComponentProps<typeof Radix.Root>): ReactElement {
  return <Radix.Root {...props} />;
}

export function TabList({ className, ...props }: ComponentProps<typeof Radix.List>): ReactElement {
  return (
    <Radix.List className={clsx('flex flex-wrap gap-x-6 border-b border-line sm:gap-x-9', className)} {...props} />
  );
}

export function Tab({ className, ...props }: ComponentProps<typeof Radix.Trigger>): ReactElement {
  return (
    <Radix.Trigger
      className={clsx(
        'caps -mb-px min-h-12 cursor-pointer border-b-2 border-transparent text-muted transition-colors hover:text-ink aria-selected:border-gold-deep aria-selected:text-ink',
        className,
      )}
      {...props}
    />
  );
}

export function TabPanel({ className, ...props }: ComponentProps<typeof Radix.Content>): ReactElement {
  return <Radix.Content className={clsx('mt-8', className)} {...props} />;
}
