import type { ReactElement } from 'react';

export default function ResultsRoute(): ReactElement {
  return <div className="page" />;
}
