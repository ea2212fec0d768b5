import { clsx } from 'clsx';
import { CircleAlert, CircleCheck, Info, TriangleAlert } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';

const TONES = {
  info: { Icon: Info, box: 'border-line bg-ivory', icon: 'text-gold-deep' },
  success: { Icon: CircleCheck, box: 'border-green/30 bg-green/5', icon: 'text-green' },
  warning: { Icon: TriangleAlert, box: 'border-gold bg-gold-pale/40', icon: 'text-orange' },
  danger: { Icon: CircleAlert, box: 'border-danger/40 bg-danger/5', icon: 'text-danger' },
};

export interface NoticeProps extends ComponentProps<'div'> {
  tone?: keyof typeof TONES;
  title?: string;
}

/** A boxed remark. Give it `role="alert"` or `role="status"` when it appears in answer to an action. */
export function Notice({ tone = 'info', title, className, children, ...props }: NoticeProps): ReactElement {
  const { Icon, box, icon } = TONES[tone];
  return (
    <div className={clsx('flex gap-3 rounded-xs border p-4 text-ink', box, className)} {...props}>
      <Icon aria-hidden strokeWidth={1.5} className={clsx('mt-0.5 size-5 shrink-0', icon)} />
      <div className="min-w-0 flex-1 text-[0.9375rem]">
        {title && <p className="font-medium">{title}</p>}
        {children && <div className={clsx(title && 'mt-1 text-muted')}>{children}</div>}
      </div>
    </div>
  );
}
