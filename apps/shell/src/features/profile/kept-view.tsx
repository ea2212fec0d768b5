import type { StoredResult } from '@faceaura/contract';
import { ReportView } from '@faceaura/results';
import { storedText, TITLE_KEY } from '@faceaura/scan-flow';
import { MoveLeft } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useLanguage } from '../../shared/i18n/language';
import { ButtonLink } from '../../shared/i18n/localized-link';
import { WithMirror } from '../../shared/mirror/with-mirror';
import { PROFILE_PATH } from '../../shared/paths';
import { ActionRow } from '../../shared/results/action-row';
import { storedWording, useCardMaker } from '../../shared/results/use-card-maker';

/** A kept result in full. It is drawn from what was stored alone, and its tool is never loaded. */
export function KeptView({ result }: { result: StoredResult }): ReactElement {
  const { t } = useTranslation('profile');
  const language = useLanguage();
  const { report, createdAt } = result;
  const text = (key: string): string | undefined => storedText(result, language, key);
  const source = { report, createdAt, language, text, toolTitle: text(TITLE_KEY) ?? report.tool };
  const card = useCardMaker({ ...source, translate: (chosen) => storedWording(result, chosen) });

  return (
    <div className="page pt-4 pb-20 sm:pt-6 sm:pb-28 print:p-0">
      <ButtonLink variant="link" className="mb-4 text-sm sm:mb-8 print:hidden" to={PROFILE_PATH}>
        <MoveLeft aria-hidden strokeWidth={1.25} />
        <span>{t('profile.back')}</span>
      </ButtonLink>
      <WithMirror source={source} results={[result]}>
        <ReportView {...source} isFinal actions={<ActionRow>{card.button}</ActionRow>} />
      </WithMirror>
      {card.dialog}
    </div>
  );
}
