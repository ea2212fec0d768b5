import type { Look } from '@faceaura/tool-sdk';
import { Button, Spinner } from '@faceaura/ui';
import { ScanFace } from 'lucide-react';
import { createContext, use, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';

interface TryOn {
  /** Opens the mirror with a look on. */
  tryOn(look: Look): void;
  /** The look for which the mirror is being fetched. */
  awaited?: Look;
}

/** A page without a mirror provides none. */
export const TryOnContext = createContext<TryOn | undefined>(undefined);

export function TryIt({ look, name }: { look: Look; name: string }): ReactElement | undefined {
  const { t } = useTranslation('tools');
  const { tryOn, awaited } = use(TryOnContext) ?? {};
  const isAwaited = awaited?.layers === look.layers;
  return (
    tryOn && (
      <Button
        variant="outline"
        size="sm"
        data-testid="try-it"
        aria-haspopup="dialog"
        aria-busy={isAwaited}
        aria-label={`${t('results.advice.tryIt')}: ${name}`}
        className="mt-2.5 min-h-11! print:hidden"
        onClick={() => tryOn(look)}
      >
        {isAwaited ? <Spinner /> : <ScanFace aria-hidden strokeWidth={1.5} />}
        <span>{t('results.advice.tryIt')}</span>
      </Button>
    )
  );
}
