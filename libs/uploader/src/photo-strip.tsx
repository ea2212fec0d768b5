import type { Language, PhotoRecord, ResultRecord } from '@faceaura/contract';
import { MOST_VIEWS, storedText, withoutView, type Job, type ScanFlow, type View } from '@faceaura/scan-flow';
import { Button, Heading, Spinner } from '@faceaura/ui';
import { ImagePlus, X } from 'lucide-react';
import { useMemo, useRef, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { ACCEPTED_FILES } from './accepted-files';
import { portraitOf } from './face-picker';
import { useRefusalText } from './refusal-text';
import { Crop } from './thumbnail';

interface PhotoStripProps {
  flow: ScanFlow;
  photo: PhotoRecord;
  /** The result whose verdict each photo is compared with. */
  record: ResultRecord;
  /** The tools to run again when a photo comes or goes. */
  only?: Job['only'];
}

/** The photos that were read together, what each says alone, and the way to add or drop one. */
export function PhotoStrip({ flow, photo, record: { result }, only }: PhotoStripProps): ReactElement {
  const { t, i18n } = useTranslation('tools');
  const { step, leftOut } = useStore(flow.state);
  const input = useRef<HTMLInputElement>(null);
  const tool = flow.parts().tools.find(({ id }) => id === result.report.tool);
  const word = useRefusalText((key) => tool?.text?.(key));
  const views = photo.views ?? (photo.scan ? [{ photo: photo.photo, scan: photo.scan }] : []);
  const isLoaded = tool !== undefined;
  const verdicts = useMemo(
    () => (isLoaded ? flow.verdictsOf(result, photo.views ?? []) : []),
    [flow, isLoaded, result, photo.views],
  );
  const nameOf = (verdict: string): string =>
    storedText(result, i18n.language as Language, `verdict.${verdict}.name`) ?? verdict;
  const agreeing = verdicts.filter((verdict) => verdict === result.report.verdict).length;
  const isBusy = step.phase === 'working';

  function drop(view: View): void {
    // On another main photo, what was typed for this result stays. The other tools start afresh there.
    const rerun = view === views[0] ? { only: [result.report.tool], options: result.options } : { only };
    void flow.run({ source: withoutView(photo, view), more: [], ...rerun });
  }

  return (
    <section data-testid="photos" className="print:hidden">
      <Heading>{t('uploader.several.title')}</Heading>
      <p role="status" className="mt-2 text-muted">
        {verdicts.length > 1
          ? t('uploader.several.agree', { agreeing, total: views.length, verdict: nameOf(result.report.verdict) })
          : t('uploader.several.invitation')}
      </p>
      <ul className="mt-4 flex flex-wrap items-start gap-x-4 gap-y-3">
        {views.map((view, index) => (
          <li key={view.photo.id} className="relative w-20 text-center text-sm leading-snug">
            <Crop
              photo={view.photo}
              view={view.scan.face && portraitOf(view.scan.face.box)}
              resolution={240}
              className="mb-1 size-20 rounded-full bg-charcoal"
            />
            {views.length > 1 && verdicts[index] && <span>{nameOf(verdicts[index])}</span>}
            {views.length > 1 && (
              <button
                type="button"
                disabled={isBusy}
                aria-label={t('uploader.several.drop', { number: index + 1 })}
                className="absolute -top-3 -right-3 grid size-11 cursor-pointer place-items-center"
                onClick={() => drop(view)}
              >
                <X aria-hidden strokeWidth={1.5} className="size-7 rounded-full border border-edge bg-white p-1" />
              </button>
            )}
          </li>
        ))}
        {views.length < MOST_VIEWS && (
          <li className="flex h-20 items-center">
            <Button variant="outline" size="sm" aria-busy={isBusy} onClick={() => isBusy || input.current?.click()}>
              {isBusy ? <Spinner /> : <ImagePlus aria-hidden strokeWidth={1.5} />}
              <span>{t('uploader.several.add')}</span>
            </Button>
          </li>
        )}
      </ul>
      <input
        ref={input}
        data-testid="add-photo"
        type="file"
        accept={ACCEPTED_FILES}
        multiple
        hidden
        onChange={({ currentTarget }) => {
          const more = [...(currentTarget.files ?? [])];
          currentTarget.value = '';
          if (more.length > 0) void flow.run({ source: photo, more, only });
        }}
      />
      <div role="alert" className="mt-3 space-y-1 text-sm empty:mt-0">
        {[...leftOut, ...(step.phase === 'refused' ? [step.refusal] : [])].map((refusal, index) => (
          <p key={index} data-testid="left-out" data-reason={refusal.refusal}>
            <span className="font-medium">{t('uploader.several.leftOut', { reason: word(refusal).title })} </span>
            <span className="text-muted">{word(refusal).instruction}</span>
          </p>
        ))}
        {step.phase === 'failed' && <p>{t(`uploader.fault.${step.fault}.title`)}</p>}
      </div>
    </section>
  );
}
