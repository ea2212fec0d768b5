import { Deferred } from '@faceaura/ui';
import { clsx } from 'clsx';
import { ChevronDown } from 'lucide-react';
import { useEffect, useRef, type ComponentProps, type ReactElement } from 'react';

/** What waits one tap away. A printed page has it open. */
export function Fold({ title, className, children, ...props }: ComponentProps<'details'>): ReactElement {
  const ref = useRef<HTMLDetailsElement>(null);

  useEffect(() => {
    function openForPrint(): void {
      const details = ref.current;
      if (!details || details.open) return;
      details.open = true;
      addEventListener('afterprint', () => (details.open = false), { once: true });
    }
    addEventListener('beforeprint', openForPrint);
    return () => removeEventListener('beforeprint', openForPrint);
  }, []);

  return (
    <details ref={ref} className={clsx('[&[open]>summary>svg]:rotate-180', className)} {...props}>
      <summary className="caps flex min-h-11 cursor-pointer list-none items-center justify-between gap-4 py-2 text-gold-deep hover:text-ink print:hidden [&::-webkit-details-marker]:hidden">
        <span>{title}</span>
        <ChevronDown aria-hidden strokeWidth={1.5} className="size-4 shrink-0 transition-transform" />
      </summary>
      <Deferred>{children}</Deferred>
    </details>
  );
}
