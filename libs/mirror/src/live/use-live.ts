import { useCameraStream, type CameraProblem } from '@faceaura/uploader';
import type { Vision } from '@faceaura/vision';
import { useEffect, useState, type RefObject } from 'react';
import type { Reflection } from '../reflect';
import { followFace } from './follow-face';

const CAMERA_PROBLEMS = ['denied', 'missing', 'busy', 'lost', 'insecure', 'unsupported'] as const;

export interface Live {
  isOn: boolean;
  toggle(): void;
  /** Missing until the first frame. */
  reflection?: Reflection;
  /** Why it went off. */
  problem?: (typeof CAMERA_PROBLEMS)[number] | 'tracking';
  switchCamera?(): void;
}

/** The camera runs only from the visitor's press until the next, or until the mirror is closed or out of sight. */
export function useLive(video: RefObject<HTMLVideoElement | null>, vision: Vision, resting: Reflection['mesh']): Live {
  const [{ isOn, problem }, setState] = useState<Pick<Live, 'isOn' | 'problem'>>({ isOn: false });
  const [reflection, setReflection] = useState<Reflection>();
  const { playing, isMirrored, switchCamera } = useCameraStream(video, isOn, (cause: CameraProblem) =>
    setState({ isOn: false, problem: CAMERA_PROBLEMS.find((each) => each === cause) ?? 'lost' }),
  );

  useEffect(() => {
    if (!isOn || !video.current?.parentElement) return;
    vision.warmUp(['mesh']);
    const stop = (): void => setState({ isOn: false });
    const stopIfHidden = (): void => void (document.hidden && stop());
    const observer = new IntersectionObserver((entries) => entries.at(-1)?.isIntersecting || stop());
    observer.observe(video.current.parentElement);
    document.addEventListener('visibilitychange', stopIfHidden);
    return () => {
      observer.disconnect();
      document.removeEventListener('visibilitychange', stopIfHidden);
    };
  }, [isOn, video, vision]);

  useEffect(() => {
    if (!playing) return;
    const life = new AbortController();
    const { signal } = life;
    followFace({ video: playing, vision, isMirrored, resting, signal }, setReflection).catch((error: unknown) => {
      if (signal.aborted) return;
      console.error(error);
      setState({ isOn: false, problem: 'tracking' });
    });
    return () => {
      life.abort();
      setReflection(undefined);
    };
  }, [playing, vision, isMirrored, resting]);

  useEffect(() => () => reflection?.image?.close(), [reflection]);

  return {
    isOn,
    problem,
    switchCamera,
    reflection: isOn ? reflection : undefined,
    toggle: () => setState({ isOn: !isOn }),
  };
}
