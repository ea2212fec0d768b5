import { OtherToolLink, useBodyForm } from '@faceaura/body-style';
import { Choice, Tab, TabList, TabPanel, Tabs, ToolGuide, Uploader } from '@faceaura/tool-kit';
import { useHost } from '@faceaura/tool-sdk';
import type { ReactElement } from 'react';
import type texts from '../texts/en.json';
import { REQUIRED_FIELDS, TAPE_FIELDS } from './analyze-tape';
import './styles.css';
import { TapeForm } from './tape-form';

export function Page(): ReactElement {
  const { t } = useHost<typeof texts>();
  // Held here, so that what was typed survives a look at the other tab.
  const form = useBodyForm((scheme) => (scheme === 'men' ? REQUIRED_FIELDS : TAPE_FIELDS), REQUIRED_FIELDS);
  const scheme = form.scheme.value;

  return (
    <>
      <Tabs defaultValue="tape">
        <TabList aria-label={t('tabs.name')}>
          <Tab value="tape">{t('tabs.tape')}</Tab>
          <Tab value="photo">{t('tabs.photo')}</Tab>
        </TabList>
        <TabPanel value="tape">
          <TapeForm form={form} />
        </TabPanel>
        <TabPanel value="photo">
          <Uploader subject="body" options={scheme ? { scheme } : {}}>
            <Choice {...form.scheme} />
          </Uploader>
        </TabPanel>
      </Tabs>
      <OtherToolLink
        toolId="body-shape-detector-ai"
        className="bs:mt-8 bs:text-muted bs:[&_a]:text-gold-deep bs:[&_a]:underline bs:[&_a]:underline-offset-4"
      />
      <ToolGuide method={['measure', 'compare', 'dress']} questions={['typing', 'scheme', 'best']} />
    </>
  );
}
