import { Button } from '@faceaura/ui';
import { Camera, FileImage, type LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

interface WaitingProps {
  /** What it is waiting for. */
  reason?: string;
  onCancel(): void;
  /** A button that goes on. */
  children?: ReactNode;
}

function Waiting(props: WaitingProps & { Icon: LucideIcon; title: string }): ReactElement {
  const { Icon, title, reason, onCancel, children } = props;
  const { t } = useTranslation('tools');
  return (
    <div className="flex flex-col items-center rounded-xs border border-line bg-ivory px-5 py-9 text-center">
      <Icon aria-hidden strokeWidth={0.75} className="size-10 text-gold-deep" />
      <p className="heading-sm mt-3">{title}</p>
      {reason && <p className="mt-1 text-muted">{reason}</p>}
      <div className="mt-5 flex flex-wrap justify-center gap-3">
        {children}
        <Button variant="ghost" onClick={onCancel}>
          {t('uploader.cancel')}
        </Button>
      </div>
    </div>
  );
}

/** Stands for a photo that has been chosen and not yet opened. */
export function WaitingPhoto(props: WaitingProps): ReactElement {
  const { t } = useTranslation('tools');
  return <Waiting Icon={FileImage} title={t('uploader.waiting.title')} {...props} />;
}

/** Stands for the camera while its code loads, or until the notice is accepted. */
export function WaitingCamera({ forConsent, onCancel }: { forConsent: boolean; onCancel(): void }): ReactElement {
  const { t } = useTranslation('tools');
  return (
    <Waiting
      Icon={Camera}
      title={t(forConsent ? 'camera.off' : 'camera.starting')}
      reason={forConsent ? t('camera.awaitsConsent') : undefined}
      onCancel={onCancel}
    />
  );
}
