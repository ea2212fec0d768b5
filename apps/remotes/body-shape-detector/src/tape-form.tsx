import type { BodyForm } from '@faceaura/body-style';
import type { TapeSite } from '@faceaura/measure';
import { Button, Choice, Field, ScanGate } from '@faceaura/tool-kit';
import { useHost } from '@faceaura/tool-sdk';
import { useState, type ReactElement, type SyntheticEvent } from 'react';
import type texts from '../texts/en.json';
import { WhereToMeasure } from './where-to-measure';

/** Only the women's rules use the high hip. */
const SITES = { women: ['chest', 'waist', 'hip', 'highHip'], men: ['chest', 'waist', 'hip'] } as const;

export function TapeForm({ form }: { form: BodyForm }): ReactElement {
  const { t, runScan } = useHost<typeof texts>();
  const [active, setActive] = useState<TapeSite>();
  const scheme = form.scheme.value ?? 'women';

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    if (form.validate()) void runScan({ options: form.options });
  }

  return (
    <div className="bs:grid bs:items-start bs:gap-x-14 bs:gap-y-10 bs:lg:grid-cols-[minmax(0,8fr)_minmax(0,5fr)]">
      <ScanGate>
        <form noValidate onSubmit={submit}>
          <div className="bs:grid bs:gap-x-8 bs:gap-y-6 bs:sm:grid-cols-2">
            <Choice {...form.scheme} />
            <Choice {...form.units} />
            {SITES[scheme].map((site) => (
              <Field
                key={site}
                {...form.field(`${site}Cm`)}
                onFocus={() => setActive(site)}
                onBlur={() => setActive(undefined)}
              />
            ))}
          </div>
          <Button type="submit" size="lg" className="bs:mt-8 bs:w-full bs:sm:w-auto">
            {t('tape.submit')}
          </Button>
        </form>
      </ScanGate>
      <div className="bs:-order-1 bs:lg:order-none">
        <WhereToMeasure scheme={scheme} sites={SITES[scheme]} active={active} />
      </div>
    </div>
  );
}
