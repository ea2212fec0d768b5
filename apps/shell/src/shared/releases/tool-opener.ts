import { PIN_PARAMETER } from '@faceaura/api-schema';
import { createToolOpener } from '@faceaura/tool-host';
import { mayTrack, postCount } from '../analytics/post-count';
import { toolPath } from '../tools';
import { splitLanguage } from '../i18n/paths';
import { findFailureCause } from '../loading/failure-cause';
import { safeStorage } from '../storage/safe-storage';
import { pins } from './pins';

export const toolOpener = createToolOpener({
  storage: safeStorage,
  pins,
  linkedPass(id) {
    if (splitLanguage(location.pathname).path !== toolPath({ id })) return undefined;
    return new URLSearchParams(location.search).get(PIN_PARAMETER) ?? undefined;
  },
  report: (load) => mayTrack() && postCount('/api/registry/loads', load),
  reportRuns: (runs) => mayTrack() && postCount('/api/registry/runs', runs),
  isHostAtFault: async () => (await findFailureCause()) !== undefined,
});
