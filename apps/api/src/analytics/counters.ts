import { VITAL_NAMES, type CountedPage, type SiteEvent } from '@faceaura/api-schema';
import type { Counter } from './daily-totals';
import { binOf } from './histogram';

const UNKNOWN_PAGE: CountedPage = { path: '*' };

/**
 * The counters that an event adds one to. Every name comes from the schema's lists or from the site's own pages, so a
 * day has a fixed greatest number of rows, whatever is sent.
 */
export function countersOf(event: SiteEvent, pages: CountedPage[]): Counter[] {
  if ('page' in event) {
    const { path, tool = '' } = pages.find((page) => page.path === event.page) ?? UNKNOWN_PAGE;
    if (event.type === 'view') {
      const view: Counter = { kind: 'view', name: path, tool, language: event.language };
      return event.opensVisit ? [view, { ...view, kind: 'visit' }] : [view];
    }
    // The whole site has histograms of its own. Those of single tools are sparse, so adding them up would cost more
    // as traffic fills their bins.
    const scopes = tool ? ['', tool] : [''];
    return VITAL_NAMES.flatMap((kind) => {
      const value = event.values[kind];
      return value === undefined
        ? []
        : scopes.map((scope): Counter => ({ kind, name: binOf(kind, value), tool: scope, language: '' }));
    });
  }

  const { type: kind, tool } = event;
  if (!pages.some((page) => page.tool === tool)) return [];
  const name = kind === 'step' ? event.step : kind === 'outcome' ? event.outcome : event.reason;
  return [{ kind, name, tool, language: '' }];
}
