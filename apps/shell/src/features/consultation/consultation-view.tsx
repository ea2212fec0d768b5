import type { PhotoRecord, StoredResult } from '@faceaura/contract';
import { cautions, Fold, Warnings, WordingContext } from '@faceaura/results';
import { offersFreeRetake, storedText, type ScanFlow } from '@faceaura/scan-flow';
import type { Language } from '@faceaura/tool-sdk';
import { Button, Deferred, Heading, Spinner } from '@faceaura/ui';
import { PhotoStrip, RemoveButton } from '@faceaura/uploader';
import { Camera, IdCard, Sparkles, Trash2 } from 'lucide-react';
import { useRef, useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useLanguage } from '../../shared/i18n/language';
import { WithMirror } from '../../shared/mirror/with-mirror';
import { usePreferences } from '../../shared/preferences/preferences';
import { EVERYONES_TOPICS, topicsOf } from '../../shared/preferences/questions';
import { RESULTS_PATH, resultState } from '../../shared/results-link';
import { ActionRow } from '../../shared/results/action-row';
import { LINK_ROWS, LinkRow } from '../../shared/results/link-row';
import { textOf } from '../../shared/results/owned';
import { useCardMaker } from '../../shared/results/use-card-maker';
import { useToday } from '../../shared/scan/today';
import { usePhotoView } from '../../shared/scan/use-photo-view';
import { useRemovePhoto } from '../../shared/scan/use-remove-photo';
import { toolPath, useMenuTools } from '../../shared/tools';
import { Ask } from './ask';
import { asReport, portraitOf, sectionsOf } from './compose';
import { HAIR_QUESTIONS, HairQuestions } from './hair-questions';
import { Gap, PartList } from './part-list';
import { Portrait } from './portrait';
import { TopicSection } from './topic-section';
import { KeptCurrent, ToolStep } from './tool-step';
import type { Part } from './use-consultation';
import { isRegular } from './use-open-tools';

/** A result, and the way to its own page. */
export interface LinkedResult {
  result: StoredResult;
  link: { to: string; state: object };
}

interface ConsultationViewProps {
  flow: ScanFlow;
  photo: PhotoRecord;
  /** At least one of them is done. */
  parts: readonly Part[];
  kept: readonly LinkedResult[];
  onAnother(): void;
}

function linked({ result }: { result: StoredResult }): LinkedResult {
  return { result, link: { to: RESULTS_PATH, state: resultState(result.id) } };
}

function advisesOnClothes({ result }: LinkedResult): boolean {
  return result.report.recommendations.some(({ topic }) => topic === 'clothes');
}

function NeedsBody(): ReactElement {
  const { t } = useTranslation('consultation');
  const language = useLanguage();
  const tools = useMenuTools().filter(({ category }) => category === 'body');
  return (
    <section className="print:hidden">
      <Heading>{t('consultation.topic.clothes')}</Heading>
      <p className="mt-2 mb-4 text-muted">{t('consultation.needsBody')}</p>
      <ul className={LINK_ROWS}>
        {tools.map((tool) => (
          <LinkRow key={tool.id} to={toolPath(tool)} icon={tool.icon} label={tool.title[language]} />
        ))}
      </ul>
    </section>
  );
}

export function ConsultationView({ flow, photo, parts, kept, onAnother }: ConsultationViewProps): ReactElement {
  const { t } = useTranslation(['consultation', 'tools']);
  const language = useLanguage();
  const day = useToday();
  const { wants, answers } = usePreferences();
  const [asksAboutHair] = useState(!answers.texture);
  const removePhoto = useRemovePhoto();
  const advice = useRef<HTMLDivElement>(null);

  const records = parts.flatMap(({ record }) => record ?? []);
  const faces = records.map(({ result }) => result);
  const [lead] = faces;
  const body = [...day.results.map(linked), ...kept].find(advisesOnClothes);
  const bodyRecord = day.results.find(({ result }) => result === body?.result);
  const links = [...records.map(linked), ...(body ? [body] : [])];
  const results = links.map(({ result }) => result);
  const sections = sectionsOf(results, wants.length > 0 ? topicsOf(wants) : EVERYONES_TOPICS);

  function wordedIn(chosen: Language): { text(key: string): string | undefined; toolTitle: string; portrait?: string } {
    const owned = textOf(results, chosen);
    return {
      text: (key) => owned(key) ?? faces.map((each) => storedText(each, chosen, key)).find(Boolean),
      toolTitle: parts.find(({ record }) => record)?.entry.title[chosen] ?? '',
      portrait: portraitOf(faces, chosen).title,
    };
  }

  const wording = { language, ...wordedIn(language) };
  const source = {
    ...wording,
    report: asReport(lead.report, sections),
    createdAt: lead.createdAt,
    photo: usePhotoView(photo.photo),
    translate: wordedIn,
  };
  const card = useCardMaker(source);
  const { title, rest } = portraitOf(faces, language);
  const isPending = parts.some(({ status, entry }) => status === 'pending' && isRegular(entry));
  const warnings = faces.flatMap(({ report }) => cautions(report));
  const isRetakeFree = offersFreeRetake(day, records[0]);
  const [first, ...others] = sections.map((section, index) => (
    <TopicSection
      key={section.topic}
      section={section}
      link={links[results.indexOf(section.source)].link}
      leads={index === 0}
      onCard={card.open}
      question={section.topic === 'hair' && asksAboutHair && <HairQuestions />}
    >
      {parts.map(
        ({ record, ...part }) =>
          record?.result === section.source &&
          part.open?.tool.Lead && <ToolStep key={record.id} {...part} {...{ record, photo }} />,
      )}
    </TopicSection>
  ));

  return (
    <WordingContext value={wording}>
      <WithMirror {...{ source, photo }} results={faces}>
        <article data-testid={isPending ? undefined : 'consultation'} aria-busy={isPending}>
          <Portrait {...{ photo, title }} line={rest && t('consultation.with', { features: rest })} />
          <div
            ref={advice}
            tabIndex={-1}
            className="page max-w-6xl! space-y-7 pt-6 pb-10 outline-none sm:space-y-14 sm:pt-12 sm:pb-24"
          >
            {first}
            {parts.map((part) => part.status === 'failed' && <Gap key={part.entry.id} part={part} />)}
            {isRetakeFree && (
              <Warnings
                codes={cautions(lead.report)}
                retake={
                  <Button size="sm" onClick={onAnother}>
                    {t('tools:resultsPage.retake')}
                  </Button>
                }
              />
            )}
            <Ask
              skipped={[...(body ? ['scheme' as const] : []), ...(asksAboutHair ? HAIR_QUESTIONS : [])]}
              advice={() => advice.current}
            />
            <Deferred>{others}</Deferred>
            {isPending && <Spinner label={t('consultation.working')} className="mx-auto" />}
            {!body && wants.includes('clothes') && <NeedsBody />}
            <section className="on-dark -mx-5 flex flex-wrap items-center justify-between gap-x-10 gap-y-5 bg-ink px-5 py-8 sm:mx-0 sm:p-10 print:hidden">
              <Heading>{t('consultation.takeAway.title')}</Heading>
              <ActionRow>
                <Button variant="gold" aria-haspopup="dialog" onClick={() => card.open()}>
                  <IdCard aria-hidden strokeWidth={1.5} />
                  <span>{t('tools:resultsPage.card.action')}</span>
                </Button>
                <Button variant="outline" aria-haspopup="dialog" onClick={() => card.open({ reader: 'friends' })}>
                  <Sparkles aria-hidden strokeWidth={1.5} />
                  <span>{t('consultation.takeAway.share')}</span>
                </Button>
              </ActionRow>
            </section>
            <PhotoStrip {...{ flow, photo }} record={records[0]} only={faces.map(({ report }) => report.tool)} />
            <div>
              <PartList parts={parts} />
              {!isRetakeFree && warnings.length > 0 && (
                <Fold title={t('tools:results.warnings')} className="mt-2">
                  <Warnings codes={warnings} />
                </Fold>
              )}
              <div className="mt-6 flex flex-wrap items-center gap-x-6 gap-y-2 print:hidden">
                <Button variant="outline" className="max-sm:w-full" onClick={onAnother}>
                  <Camera aria-hidden strokeWidth={1.5} />
                  <span>{t('consultation.newPhoto')}</span>
                </Button>
                <RemoveButton onRemove={removePhoto}>
                  <Trash2 aria-hidden strokeWidth={1.5} />
                  <span>{t('tools:resultsPage.erase.photo')}</span>
                </RemoveButton>
              </div>
            </div>
          </div>
          {bodyRecord && <KeptCurrent key={bodyRecord.id} record={bodyRecord} />}
          {card.dialog}
        </article>
      </WithMirror>
    </WordingContext>
  );
}
