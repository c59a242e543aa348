import { useEffect, useState } from 'react';
import { SECOND_MS } from '../../../../protocol/terms.ts';
import { formatTime, TENTHS_BELOW_MS } from '../../game/format-time.ts';
import { sharedLink } from '../link/shared-link.ts';

/** Counts down to a game time, in whole seconds. */
export function useSecondsLeft(until: number): number {
  const [now, setNow] = useState(() => sharedLink().now());
  useEffect(() => {
    const timer = setInterval(() => setNow(sharedLink().now()), SECOND_MS / 4);
    return () => clearInterval(timer);
  }, []);
  return Math.max(0, Math.ceil((until - now) / SECOND_MS));
}

export function useTimeLeft(until: number): string {
  const seconds = useSecondsLeft(until);
  return seconds * SECOND_MS < TENTHS_BELOW_MS ? `0:0${seconds}` : formatTime(seconds * SECOND_MS);
}
