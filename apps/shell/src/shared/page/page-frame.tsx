import { Heading } from '@faceaura/ui';
import type { ReactElement, ReactNode } from 'react';
import { InParts } from '../loading/in-parts';
import { Breadcrumbs } from './breadcrumbs';

export interface PageFrameProps {
  title: string;
  lead: string;
  /** A line under the lead, such as a date or a rating. */
  note?: ReactNode;
  children: ReactNode;
}

/** The breadcrumbs, title and column that every inner page shares. */
export function PageFrame({ title, lead, note, children }: PageFrameProps): ReactElement {
  return (
    <div className="page pt-4 pb-20 sm:pt-6 sm:pb-28">
      <Breadcrumbs />
      <div className="mx-auto mt-5 mb-8 max-w-3xl text-center sm:mt-8 sm:mb-12">
        <Heading level={1} size="xl">
          {title}
        </Heading>
        <p className="mx-auto mt-4 max-w-2xl text-balance text-muted sm:text-lg">{lead}</p>
        {note && <div className="mt-3 text-sm text-muted">{note}</div>}
      </div>
      <InParts>{children}</InParts>
    </div>
  );
}
