import { Button } from '@faceaura/ui';
import { Camera } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';

/** Stands for the camera while its code loads, or until the notice is accepted. */
export function CameraWaiting({ forConsent, onCancel }: { forConsent: boolean; onCancel(): void }): ReactElement {
  const { t } = useTranslation('tools');
  return (
    <div className="flex flex-col items-center rounded-xs border border-line bg-ivory px-5 py-9 text-center">
      <Camera aria-hidden strokeWidth={0.75} className="size-10 text-gold-deep" />
      <p className="heading-sm mt-3">{t(forConsent ? 'camera.off' : 'camera.starting')}</p>
      {forConsent && <p className="mt-1 text-muted">{t('camera.awaitsConsent')}</p>}
      <Button variant="ghost" className="mt-5" onClick={onCancel}>
        {t('uploader.cancel')}
      </Button>
    </div>
  );
}
