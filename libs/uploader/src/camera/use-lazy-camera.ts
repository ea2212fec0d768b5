import { useEffect, useState, type ComponentType } from 'react';
import type { CameraProblem } from './camera-problem';
import type { CameraViewProps } from './camera-view';

interface LazyCamera {
  isOpen: boolean;
  /** Missing until its code has arrived. */
  View?: ComponentType<CameraViewProps>;
  /** Why it closed last, until the visitor goes on. */
  problem?: CameraProblem;
  open(): void;
  close(): void;
  fail(problem: CameraProblem): void;
}

const CLOSED: Pick<LazyCamera, 'isOpen' | 'problem'> = { isOpen: false };

/** Whether the camera is wanted. Its code is fetched only then. */
export function useLazyCamera(isAllowed: boolean): LazyCamera {
  const [{ isOpen, problem }, setState] = useState(CLOSED);
  const [View, setView] = useState<LazyCamera['View']>();
  // The last scan may be spent in another tab. The camera must not come back by itself at midnight.
  if (isOpen && !isAllowed) setState(CLOSED);

  useEffect(() => {
    if (!isOpen) return;
    let isCurrent = true;
    import(/* webpackChunkName: "camera" */ './camera-view').then(
      ({ CameraView }) => setView(() => CameraView),
      () => isCurrent && setState({ isOpen: false, problem: 'download-failed' }),
    );
    return () => void (isCurrent = false);
  }, [isOpen]);

  return {
    isOpen,
    View,
    problem,
    open: () => setState({ isOpen: true }),
    close: () => setState(CLOSED),
    fail: (reason) => setState({ isOpen: false, problem: reason }),
  };
}
