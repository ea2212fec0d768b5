import { Button } from '@faceaura/ui';
import { FileImage } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

interface WaitingPhotoProps {
  /** What the photo is waiting for. */
  reason: string;
  onCancel(): void;
  /** A button that goes on. */
  children?: ReactNode;
}

/** Stands for a photo that has been chosen and not yet opened. */
export function WaitingPhoto({ reason, onCancel, children }: WaitingPhotoProps): ReactElement {
  const { t } = useTranslation('tools');
  return (
    <div className="flex flex-col items-center rounded-xs border border-line bg-ivory px-5 py-9 text-center">
      <FileImage aria-hidden strokeWidth={0.75} className="size-10 text-gold-deep" />
      <p className="heading-sm mt-3">{t('uploader.waiting.title')}</p>
      <p className="mt-1 text-muted">{reason}</p>
      <div className="mt-5 flex flex-wrap justify-center gap-3">
        {children}
        <Button variant="ghost" onClick={onCancel}>
          {t('uploader.cancel')}
        </Button>
      </div>
    </div>
  );
}
