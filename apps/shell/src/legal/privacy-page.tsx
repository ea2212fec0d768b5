import type { ReactElement } from 'react';
import { LegalPage } from './legal-page';
import articles from './privacy/en.md';

export default function PrivacyPage(): ReactElement {
  return <LegalPage name="privacy" updated="2026-12-25" articles={articles} />;
}
