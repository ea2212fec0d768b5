import { useBodyForm } from '@faceaura/body-style';
import { Button, Choice, Field, Panel } from '@faceaura/tool-kit';
import { useHost, type ExtrasProps } from '@faceaura/tool-sdk';
import type { ReactElement, SyntheticEvent } from 'react';
import type texts from '../texts/en.json';
import { TYPED_FIELDS } from './analyze';

/** Takes a height that was forgotten or mistyped, so that putting it right needs no second scan. */
export function Extras({ options, revise }: ExtrasProps): ReactElement {
  const { t } = useHost<typeof texts>();
  const form = useBodyForm(() => TYPED_FIELDS, [], options);

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    // An emptied field must replace the earlier value.
    if (form.validate()) revise({ heightCm: '', weightKg: '', ...form.options });
  }

  return (
    <Panel as="section" className="bsa:print:hidden">
      <form noValidate onSubmit={submit} className="bsa:grid bsa:gap-x-8 bsa:gap-y-5 bsa:sm:grid-cols-2">
        <h2 className="bsa:col-span-full bsa:font-display bsa:text-2xl">{t('extras.title')}</h2>
        <Choice {...form.units} className="bsa:col-span-full" />
        {TYPED_FIELDS.map((name) => (
          <Field key={name} {...form.field(name)} />
        ))}
        <Button type="submit" variant="outline" className="bsa:justify-self-start">
          {t('extras.submit')}
        </Button>
      </form>
    </Panel>
  );
}
