import { useEffect, useEffectEvent, useState, type RefObject } from 'react';
import type { CameraProblem } from './camera-problem';
import { openCamera, type OpenCamera } from './open-camera';

interface CameraStream {
  /** The element, for as long as it shows the camera's frames. */
  playing?: HTMLVideoElement;
  isMirrored: boolean;
  /** Missing where there is only one camera. */
  switchCamera?(): void;
}

/** Plays a camera in `element` while `isOn`, and lets go of it at any other time. */
export function useCameraStream(
  element: RefObject<HTMLVideoElement | null>,
  isOn: boolean,
  onProblem: (problem: CameraProblem) => void,
): CameraStream {
  const [wanted, setWanted] = useState<readonly string[]>([]);
  const [camera, setCamera] = useState<OpenCamera>();
  const [playing, setPlaying] = useState<HTMLVideoElement>();
  const report = useEffectEvent(onProblem);

  useEffect(() => {
    const video = element.current;
    if (!isOn || !video) return;
    const life = new AbortController();
    const { signal } = life;
    const fail = (problem: CameraProblem): void => void (signal.aborted || report(problem));

    openCamera(wanted, signal)
      .then(async (opened) => {
        if (typeof opened === 'string') return fail(opened);
        if (signal.aborted) return;
        // It was unplugged, or its permission was taken back. Stopping it ourselves fires no event.
        opened.stream.getVideoTracks()[0].addEventListener('ended', () => fail('lost'));
        setCamera(opened);
        video.srcObject = opened.stream;
        await video.play();
        if (!signal.aborted) setPlaying(video);
      })
      .catch(() => fail('lost'));

    return () => {
      life.abort();
      video.srcObject = null;
      setPlaying(undefined);
    };
  }, [element, isOn, wanted]);

  return {
    playing,
    isMirrored: camera?.isMirrored ?? true,
    switchCamera: camera?.successors.length ? () => setWanted(camera.successors) : undefined,
  };
}
