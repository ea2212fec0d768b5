import { useHost } from '@faceaura/tool-sdk';
import type { ReactElement } from 'react';

/** Leads from one body tool to the other, with the tool's `otherTool.text` and `.link`. */
export function OtherToolLink({ toolId, className }: { toolId: string; className: string }): ReactElement {
  const { t, language, navigate } = useHost();
  const path = `/ai-tools/${toolId}`;
  return (
    <p className={className}>
      <span>{t('otherTool.text')} </span>
      <a
        href={language === 'en' ? path : `/${language}${path}`}
        onClick={(event) => {
          if (event.metaKey || event.ctrlKey || event.shiftKey) return;
          event.preventDefault();
          navigate(path);
        }}
      >
        {t('otherTool.link')}
      </a>
    </p>
  );
}
