import { useEffect, useEffectEvent, useState } from 'react';

/** Counts down while `isRunning`, and gives the seconds that are left. */
export function useTimer(seconds: number, isRunning: boolean, onEnd: () => void): number | undefined {
  const [passed, setPassed] = useState(0);
  const end = useEffectEvent(onEnd);

  useEffect(() => {
    if (!isRunning) return;
    let ticks = 0;
    const interval = setInterval(() => (++ticks < seconds ? setPassed(ticks) : end()), 1000);
    return () => {
      clearInterval(interval);
      setPassed(0);
    };
  }, [seconds, isRunning]);

  return isRunning ? seconds - passed : undefined;
}
