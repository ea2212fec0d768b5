import { OtherToolLink, useBodyForm } from '@faceaura/body-style';
import { Choice, Field, ToolGuide, Uploader } from '@faceaura/tool-kit';
import type { ReactElement } from 'react';
import { TYPED_FIELDS } from './analyze';
import './styles.css';

export function Page(): ReactElement {
  const form = useBodyForm(() => TYPED_FIELDS);
  return (
    <>
      <Uploader subject="body" options={form.options} validate={form.validate}>
        <div className="bsa:grid bsa:gap-x-8 bsa:gap-y-6 bsa:sm:grid-cols-2">
          <Choice {...form.scheme} />
          <Choice {...form.units} />
          {TYPED_FIELDS.map((name) => (
            <Field key={name} {...form.field(name)} />
          ))}
        </div>
        <OtherToolLink
          toolId="body-shape-detector"
          className="bsa:mt-6 bsa:text-sm bsa:text-muted bsa:[&_a]:text-gold-deep bsa:[&_a]:underline bsa:[&_a]:underline-offset-4"
        />
      </Uploader>
      <ToolGuide method={['outline', 'widths', 'girths']} questions={['accuracy', 'sizes', 'scheme', 'best']} />
    </>
  );
}
