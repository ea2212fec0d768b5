import type { Host } from '@faceaura/tool-sdk';
import { usePanelTexts } from '../use-panel-texts';
import en from './texts/en.json' with { type: 'json' };
import es from './texts/es.json' with { type: 'json' };
import hi from './texts/hi.json' with { type: 'json' };

export function useWords(): Host<typeof en>['t'] {
  return usePanelTexts({ en, es, hi });
}
