import { useEffect, useEffectEvent, useState } from 'react';
import { useScanSession, type Subject, type Viewfinder } from '../session';

interface LoadingViewfinder {
  viewfinder?: Viewfinder;
  /** How much of the models has arrived, from 0 to 1, if any had to be fetched. */
  downloaded?: number;
}

export function useViewfinder(subject: Subject, onError: (error: unknown) => void): LoadingViewfinder {
  const [state, setState] = useState<LoadingViewfinder>({});
  const open = useEffectEvent(useScanSession().openViewfinder);
  const fail = useEffectEvent(onError);

  useEffect(() => {
    let isCurrent = true;
    open(subject, (progress) => {
      if (progress.stage !== 'downloading' || progress.totalBytes === 0) return;
      setState({ downloaded: progress.loadedBytes / progress.totalBytes });
    }).then(
      (viewfinder) => setState({ viewfinder }),
      (error: unknown) => isCurrent && fail(error),
    );
    return () => void (isCurrent = false);
  }, [subject]);

  return state;
}
