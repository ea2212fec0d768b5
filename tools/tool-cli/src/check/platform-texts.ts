import results from '../../../../libs/results/src/locales/en/tools.json' with { type: 'json' };
import uploader from '../../../../libs/uploader/src/locales/en/tools.json' with { type: 'json' };
import { flatten } from './check-texts';

/** The refusals and warnings that the platform words itself, by the keys that a tool would use. */
export const PLATFORM_KEYS: ReadonlySet<string> = new Set(
  flatten({ refusal: uploader.uploader.refusal, warning: results.results.warning }).map(([key]) => key),
);
