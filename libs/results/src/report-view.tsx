import type { Options, PhotoView, Report, Topic } from '@faceaura/tool-sdk';
import { Button, Deferred } from '@faceaura/ui';
import { clsx } from 'clsx';
import { ArrowDown } from 'lucide-react';
import { useRef, useState, type ReactElement, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { AdviceSection } from './advice';
import { Figure } from './figure';
import { Fold } from './fold';
import { MetricList } from './metric-list';
import { Notes } from './notes';
import { Questions } from './questions';
import { ReportActions } from './report-actions';
import { ScoreBars } from './score-bars';
import { cautions, listedMetrics } from './shown-parts';
import { TakeAlong } from './take-along';
import { Traits } from './traits';
import { useStayPut } from './use-stay-put';
import { Verdict } from './verdict';
import { Warnings } from './warnings';
import { WordingContext, type Wording } from './wording';

export interface ReportViewProps extends Wording {
  report: Report;
  toolTitle: string;
  /** In ISO 8601. */
  createdAt: string;
  photo?: PhotoView;
  /** What the report was made with. A guide whose option is among them can be reset. */
  options?: Options;
  /** What the visitor wants to read about. Advice on other topics is folded. */
  topics?: readonly Topic[];
  /** Without it, guides cannot be moved and questions cannot be answered. */
  onRevise?(options: Options): void;
  /** The way to a free retake, drawn with the warnings. */
  retake?: ReactNode;
  /** What the host has to say about this result, such as that it could not be saved. */
  remarks?: ReactNode;
  /** The host's ways to keep the result. They are offered after the advice, and again at the end. */
  actions?: ReactNode;
  /** Leaves out the questions, for a result that can never be revised. */
  isFinal?: boolean;
  /** Draws the tool's own step before the advice. */
  step?(photo: PhotoView | undefined): ReactNode;
  /** Draws the tool's own panel. It gets the photo only while the visitor shows it. */
  extras?(photo: PhotoView | undefined): ReactNode;
}

/** Draws any Report, with no code from the tool that made it. */
export function ReportView(props: ReportViewProps): ReactElement {
  const { report, toolTitle, createdAt, language, text, photo, onRevise, retake, remarks, actions, isFinal, extras } =
    props;
  const { options = {}, topics } = props;
  const { t } = useTranslation('tools');
  const { drawing, scores, traits, notes = [] } = report;
  const questions = isFinal ? [] : (report.questions ?? []);
  const [isPhotoHidden, setPhotoHidden] = useState(false);
  const [picked, setPicked] = useState<string>();
  // On a phone the verdict and the advice are above the picture, and longer ones would push the picture from under the finger.
  const [heldHeight, setHeldHeight] = useState<number>();
  const lead = useRef<HTMLDivElement>(null);
  const figure = useRef<HTMLDivElement>(null);
  const stayPut = useStayPut(figure);
  const shownPhoto = isPhotoHidden ? undefined : photo;

  const hasAdvice = report.recommendations.some(({ items }) => items.length > 0);
  // A warning comes before the advice only when the visitor can act on it.
  const warnings = <Warnings codes={cautions(report)} retake={retake} />;

  function showFigure(): void {
    figure.current?.focus({ preventScroll: true });
    figure.current?.scrollIntoView();
  }

  function pick(id: string | undefined): void {
    setPicked(id);
    if (id) figure.current?.scrollIntoView({ block: 'nearest' });
  }

  return (
    <WordingContext value={{ language, text }}>
      <article
        data-testid="report"
        data-tool={report.tool}
        data-verdict={report.verdict}
        className="space-y-14 [print-color-adjust:exact] sm:space-y-20 print:space-y-8"
      >
        <div
          className={clsx(
            'grid grid-cols-1 gap-x-10 gap-y-9 lg:gap-x-16 print:gap-x-6 print:gap-y-5',
            drawing ? 'md:grid-cols-[5fr_6fr] md:grid-rows-[auto_1fr] print:grid-cols-2' : 'mx-auto max-w-3xl',
          )}
        >
          <div
            ref={lead}
            className="min-w-0 space-y-7"
            style={heldHeight ? { height: heldHeight, overflow: 'hidden', overflowAnchor: 'none' } : undefined}
          >
            <div>
              <Verdict {...{ report, toolTitle }} />
              {drawing && hasAdvice && (
                <Button variant="link" size="sm" className="mt-2 md:hidden print:hidden" onClick={showFigure}>
                  <ArrowDown aria-hidden strokeWidth={1.5} />
                  <span>{t(drawing.guides?.length && onRevise ? 'results.figure.check' : 'results.figure.see')}</span>
                </Button>
              )}
            </div>
            {remarks}
            {retake && warnings}
            {props.step?.(shownPhoto)}
            <AdviceSection groups={report.recommendations} topics={topics} />
            <Questions aboutAdvice {...{ questions, onRevise }} />
            {actions}
          </div>
          {drawing && (
            <div
              ref={figure}
              tabIndex={-1}
              className="min-w-0 self-start outline-none md:sticky md:top-22 md:col-start-1 md:row-span-2 md:row-start-1 print:static print:col-start-1 print:row-span-1 print:row-start-1"
            >
              <Figure
                {...{ drawing, picked, options }}
                onRevise={
                  onRevise &&
                  ((change) => {
                    if (!heldHeight) stayPut();
                    onRevise(change);
                  })
                }
                warnings={report.warnings}
                photo={shownPhoto}
                onDragging={(isDragging) => {
                  if (!isDragging) stayPut();
                  setHeldHeight(isDragging ? lead.current?.offsetHeight : undefined);
                }}
                onTogglePhoto={photo && (() => setPhotoHidden(!isPhotoHidden))}
              />
            </div>
          )}
          <div className="min-w-0 space-y-8 print:col-span-full print:space-y-5">
            {!retake && warnings}
            {traits && <Traits traits={traits} />}
            <Questions {...{ questions, onRevise }} />
            {(scores || notes.length > 0 || listedMetrics(report).length > 0) && (
              <Fold
                data-testid="evidence"
                title={t('results.evidence')}
                className="border-y border-line print:border-0"
              >
                <div className="space-y-10 pt-4 pb-8 print:space-y-5">
                  {scores && <ScoreBars scores={scores} verdict={report.verdict} />}
                  <MetricList
                    metrics={report.metrics}
                    drawn={drawing?.overlays.flatMap(({ metrics = [] }) => metrics) ?? []}
                    picked={picked}
                    onPick={pick}
                  />
                  <Notes ids={notes} />
                </div>
              </Fold>
            )}
          </div>
        </div>
        <Deferred>
          {extras && <div className="empty:hidden">{extras(shownPhoto)}</div>}
          {actions && <TakeAlong>{actions}</TakeAlong>}
          <ReportActions {...{ report, createdAt }} />
        </Deferred>
      </article>
    </WordingContext>
  );
}
