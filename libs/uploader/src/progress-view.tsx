import type { Photo } from '@faceaura/contract';
import { Button } from '@faceaura/ui';
import type { Progress } from '@faceaura/vision';
import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Sketch } from './sketch';
import { SKETCHES } from './sketches';
import { Crop } from './thumbnail';
import type { Subject } from './types';

const MEGABYTE = 1_000_000;
const IN_MEGABYTES = { style: 'unit', unit: 'megabyte', minimumFractionDigits: 1, maximumFractionDigits: 1 } as const;

interface ProgressViewProps {
  subject: Subject;
  progress: Progress;
  photo?: Photo;
  onCancel(): void;
}

export function ProgressView({ subject, progress, photo, onCancel }: ProgressViewProps): ReactElement {
  const { t, i18n } = useTranslation('tools');
  const megabytes = (bytes: number): string => (bytes / MEGABYTE).toLocaleString(i18n.language, IN_MEGABYTES);
  const download = progress.stage === 'downloading' && progress.totalBytes > 0 ? progress : undefined;
  const amount =
    download &&
    t('uploader.progress.bytes', {
      loaded: megabytes(download.loadedBytes),
      total: megabytes(download.totalBytes),
    });
  const share = download
    ? download.loadedBytes / download.totalBytes
    : 'share' in progress
      ? progress.share
      : undefined;
  const stage = t(`uploader.progress.${progress.stage}`);

  return (
    <div className="on-dark flex min-h-80 flex-col items-center justify-center bg-ink px-6 py-8 text-center sm:min-h-88">
      <div className="size-28 overflow-hidden rounded-full border border-gold/60 p-1.5 sm:size-32">
        {photo ? (
          <Crop photo={photo} resolution={360} className="size-full rounded-full" />
        ) : (
          <Sketch line={SKETCHES[subject].framing.line} accent="" className="size-full text-mist" />
        )}
      </div>
      <p className="heading-sm mt-5">{stage}</p>
      <div
        role="progressbar"
        aria-label={stage}
        aria-valuemax={download?.totalBytes ?? (share === undefined ? undefined : 1)}
        aria-valuenow={download?.loadedBytes ?? share}
        aria-valuetext={amount}
        className="mt-4 h-0.5 w-full max-w-xs bg-white/20"
      >
        <div
          className={clsx(
            'h-full origin-left bg-gold',
            share === undefined ? 'motion-safe:animate-pulse' : 'transition-[scale]',
          )}
          style={{ scale: share === undefined ? undefined : `${share} 1` }}
        />
      </div>
      <p className="mt-2 text-sm text-mist tabular-nums">{amount ?? t('uploader.onDevice')}</p>
      <Button variant="outline" size="sm" className="mt-5" onClick={onCancel}>
        {t('uploader.cancel')}
      </Button>
    </div>
  );
}
