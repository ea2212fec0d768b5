import { useEffect, useEffectEvent, useState } from 'react';
import type { Sighting, Subject } from '../types';
import type { Viewfinder } from './viewfinder';
import { createCoach, type Coaching } from './coach';
import { createFrameReader } from './frame-reader';
import { pause, smallFrame } from './frames';

export type Guidance = Coaching & Pick<Sighting, 'person'>;

/** Someone across the room needs time to settle, and counts down with it. */
export const HOLD_MS: Record<Subject, number> = { face: 1200, body: 3000 };
/** The benchmark counts these. */
const MARK = 'faceaura:guidance';
/** Fifteen a second look live. More would only warm the phone. */
const LEAST_GAP_MS = 66;
/** With two, the worker has the next frame while the page judges the last. A body's take too long to queue. */
const FRAMES_IN_FLIGHT: Record<Subject, number> = { face: 2, body: 1 };

interface GuidanceParts {
  subject: Subject;
  /** Guidance runs while it has both. */
  video?: HTMLVideoElement;
  viewfinder?: Viewfinder;
  /** False while the timer runs. A change starts the hold again. */
  countsHold: boolean;
  onHeld(): void;
  onError(error: unknown): void;
}

export function useGuidance(parts: GuidanceParts): Guidance | undefined {
  const { subject, video, viewfinder, countsHold, onHeld, onError } = parts;
  const [guidance, setGuidance] = useState<Guidance>();
  const finish = useEffectEvent(onHeld);
  const fail = useEffectEvent(onError);

  useEffect(() => {
    if (!video || !viewfinder) return;
    const coach = createCoach(countsHold ? HOLD_MS[subject] : Infinity);
    const readFrame = createFrameReader(video);
    let isCurrent = true;
    let nextAt = 0;

    const follow = async (): Promise<void> => {
      while (isCurrent) {
        const wait = Math.max(0, nextAt - performance.now());
        nextAt = performance.now() + wait + LEAST_GAP_MS;
        await pause(wait);
        const picture = isCurrent && (await readFrame());
        if (!picture || !isCurrent || video.videoWidth === 0) continue;
        const frame = smallFrame(video, subject, picture);
        const sighting = await viewfinder(frame).finally(() => frame.close());
        if (!isCurrent) return;

        const coaching = coach(sighting, performance.now());
        setGuidance({ ...coaching, person: sighting.person });
        performance.clearMarks(MARK);
        performance.mark(MARK);
        if (coaching.held === 1) finish();
      }
    };
    Promise.all(Array.from({ length: FRAMES_IN_FLIGHT[subject] }, follow)).catch(
      (error: unknown) => isCurrent && fail(error),
    );

    return () => {
      isCurrent = false;
      setGuidance(undefined);
    };
  }, [subject, video, viewfinder, countsHold]);

  return guidance;
}
