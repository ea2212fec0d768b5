import type { Refusal } from '@faceaura/tool-sdk';
import { useTranslation } from 'react-i18next';

interface RefusalText {
  title: string;
  instruction: string;
}

/** Words a refusal: the tool's own text first, then the platform's, then a general one. */
export function useRefusalText(toolText: (key: string) => string | undefined): (refusal: Refusal) => RefusalText {
  const { t } = useTranslation('tools');
  return ({ refusal, detail }) => {
    const part = (name: keyof RefusalText): string =>
      toolText(`refusal.${refusal}.${name}`) ??
      t(`uploader.refusal.${refusal}.${name}`, { defaultValue: t(`uploader.refusal.unknown.${name}`) });
    return { title: part('title'), instruction: (detail && toolText(detail)) || part('instruction') };
  };
}
