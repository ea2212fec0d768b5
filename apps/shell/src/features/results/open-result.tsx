import { ReportView } from '@faceaura/results';
import { offersFreeRetake, showsGroup, storedText, TITLE_KEY } from '@faceaura/scan-flow';
import { findText } from '@faceaura/tool-host';
import type { Language, PhotoView } from '@faceaura/tool-sdk';
import { Button, Notice } from '@faceaura/ui';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLanguage } from '../../shared/i18n/language';
import { LocalizedLink } from '../../shared/i18n/localized-link';
import { WithMirror } from '../../shared/mirror/with-mirror';
import { usePreferences } from '../../shared/preferences/preferences';
import { openTopics } from '../../shared/preferences/questions';
import { ActionRow } from '../../shared/results/action-row';
import { storedWording, useCardMaker } from '../../shared/results/use-card-maker';
import { useRevise } from '../../shared/results/use-revise';
import { useToday } from '../../shared/scan/today';
import { usePhotoView } from '../../shared/scan/use-photo-view';
import { useSiteData } from '../../shared/site-data';
import { ToolPanel } from '../../shared/tool/tool-panel';
import { useOpenTool } from '../../shared/tool/use-open-tool';
import { toolPath } from '../../shared/tools';
import { AnotherFace } from './another-face';
import type { ResultProps } from './result-parts';

/** One result. It is drawn from what was stored; its tool, once loaded, adds revision and its own panel. */
export function OpenResult({ record, photo, parts }: ResultProps): ReactElement {
  const { t } = useTranslation('tools');
  const language = useLanguage();
  const { result } = record;
  const { report, options } = result;
  const entry = useSiteData().catalogue.find(({ id }) => id === report.tool);
  const { open, retry } = useOpenTool(entry?.id);
  const revise = useRevise({ record, photo, open, entry });
  const day = useToday();
  const { wants, answers } = usePreferences();
  const isUnsaved = day.unsavedIds.includes(record.id);
  const isAdjustable = Boolean(report.drawing?.guides?.length || report.questions?.length);
  const isFrozen = isAdjustable && !revise && Boolean(!entry || open || retry);

  function text(key: string): string | undefined {
    const fromTool = open?.language === language ? findText(open.texts, key) : undefined;
    return result.texts[language]?.[key] ?? fromTool ?? storedText(result, language, key);
  }

  const panel =
    (name: 'Lead' | 'Extras') =>
    (shownPhoto: PhotoView | undefined): ReactNode => (
      <ToolPanel {...{ name, open, entry, report, options, revise }} seen={photo} photo={shownPhoto} />
    );

  const source = {
    report,
    language,
    text,
    toolTitle: entry?.title[language] ?? text(TITLE_KEY) ?? report.tool,
    createdAt: result.createdAt,
    photo: usePhotoView(photo?.photo),
  };
  const forCard = {
    ...source,
    translate: (chosen: Language) => (chosen === language ? source : storedWording(result, chosen)),
  };
  const card = useCardMaker(forCard);
  const others = day.results.filter(({ id, photoId }) => photo && photoId === photo.id && id !== record.id);

  return (
    <WithMirror source={forCard} photo={photo} results={[result, ...others.map((other) => other.result)]}>
      <ReportView
        {...source}
        options={options}
        topics={openTopics(wants, answers)}
        step={panel('Lead')}
        extras={panel('Extras')}
        onRevise={revise}
        actions={
          <ActionRow>
            {card.button}
            <parts.KeepButton {...{ record, photo }} category={entry?.category} />
          </ActionRow>
        }
        retake={
          entry &&
          offersFreeRetake(day, record) && (
            <Button asChild size="sm">
              <LocalizedLink to={toolPath(entry)}>{t('resultsPage.retake')}</LocalizedLink>
            </Button>
          )
        }
        remarks={
          <>
            {card.dialog}
            {entry && photo && showsGroup(photo) && <AnotherFace entry={entry} photo={photo} />}
            {isUnsaved && (
              <Notice role="status" tone="warning" className="print:hidden">
                {t('resultsPage.unsaved')}
              </Notice>
            )}
            {isFrozen && (
              <Notice role="status" className="print:hidden">
                <p>{t('resultsPage.frozen')}</p>
                {retry && (
                  <Button data-testid="try-again" variant="outline" size="sm" className="mt-3" onClick={retry}>
                    {t('resultsPage.tryAgain')}
                  </Button>
                )}
              </Notice>
            )}
          </>
        }
      />
    </WithMirror>
  );
}
