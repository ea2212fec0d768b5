import * as Radix from '@radix-ui/react-dialog';
import { clsx } from 'clsx';
import { X } from 'lucide-react';
import { useRef, type ReactElement, type ReactNode } from 'react';
import { Button } from './button';

// The host sets `--toast-room` while it shows a toast. A centred dialog rises only if it would reach into that room.
const PLACEMENTS = {
  center:
    'top-1/2 left-1/2 max-h-[calc(100dvh-2rem-var(--toast-room,0px))] w-[calc(100vw-2rem)] max-w-lg -translate-x-1/2 translate-y-[min(-50%,50dvh-1rem-var(--toast-room,0px)-100%)] rounded-xs border-t-2 border-gold bg-white p-6 text-ink motion-safe:animate-appear sm:p-10',
  full: 'on-dark inset-x-0 top-0 bottom-[var(--toast-room,0px)] flex flex-col bg-ink motion-safe:animate-appear *:[div]:mt-0 *:[div]:flex-1 *:[h2]:flex *:[h2]:h-14 *:[h2]:shrink-0 *:[h2]:items-center *:[h2]:pl-4 *:[button]:top-1.5 *:[button]:right-1.5',
  side: 'on-dark top-0 right-0 bottom-[var(--toast-room,0px)] w-[min(24rem,90vw)] border-l border-white/10 bg-ink p-6 motion-safe:animate-slide-in',
};

export interface DialogProps {
  open: boolean;
  onOpenChange(open: boolean): void;
  title: string;
  description?: string;
  /** The accessible name of the close icon. */
  closeLabel: string;
  /** `side` is a dark drawer, and `full` a dark screen. */
  placement?: keyof typeof PLACEMENTS;
  /** Set it when the dialog is in another language than the page. */
  lang?: string;
  className?: string;
  children?: ReactNode;
}

/** Radix puts the focus on a group's first radio, where its ring would look like the choice. */
function focusChosenRadio(): void {
  const group = document.activeElement?.closest('fieldset');
  if (document.activeElement?.matches('[type=radio]')) group?.querySelector<HTMLElement>(':checked')?.focus();
}

export function Dialog(props: DialogProps): ReactElement {
  const { open, onOpenChange, title, description, closeLabel, placement = 'center', lang, className, children } = props;
  // Radix gives focus back only to a trigger of its own, and these dialogs are opened from anywhere.
  const opener = useRef<Element>(null);
  return (
    <Radix.Root open={open} onOpenChange={onOpenChange}>
      <Radix.Portal>
        <Radix.Overlay className="fixed inset-0 z-50 bg-ink/70 motion-safe:animate-appear" />
        <Radix.Content
          lang={lang}
          className={clsx('fixed z-50 overflow-y-auto shadow-2xl outline-none', PLACEMENTS[placement], className)}
          onOpenAutoFocus={() => {
            opener.current = document.activeElement;
            queueMicrotask(focusChosenRadio);
          }}
          onCloseAutoFocus={() =>
            opener.current instanceof HTMLElement && opener.current.focus({ preventScroll: true })
          }
          {...(!description && { 'aria-describedby': undefined })}
        >
          <Radix.Title className="heading-md pr-10">{title}</Radix.Title>
          {description && <Radix.Description className="mt-3 text-(--quiet)">{description}</Radix.Description>}
          {children && <div className="mt-6">{children}</div>}
          <Radix.Close asChild>
            <Button variant="ghost" size="icon" aria-label={closeLabel} className="absolute top-3 right-3">
              <X aria-hidden strokeWidth={1.25} />
            </Button>
          </Radix.Close>
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}
