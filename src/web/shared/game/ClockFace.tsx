import { type ReactNode, useEffect, useRef, useState } from 'react';
import { type Clock, timeLeft } from '../../../game/clock.ts';
import type { Side } from '../../../rules/piece.ts';
import { playSound } from '../../kit/sound/sound.ts';
import { formatTime, TENTHS_BELOW_MS } from './format-time.ts';
import styles from './PlayerBar.module.css';
import { useText } from './texts/en.ts';

interface ClockFaceProps {
  /** On the time line of `Date.now()`. */
  readonly clock: Clock;
  readonly side: Side;
  /** Sounds a warning when time gets short. */
  readonly warn?: boolean;
}

const LOW_TIME_MS = 20_000;

export function ClockFace({ clock, side, warn }: ClockFaceProps): ReactNode {
  const t = useText();
  const [, setTick] = useState(0);
  const left = timeLeft(clock, side, Date.now());
  const running = clock.running?.side === side;
  const low = left < Math.min(LOW_TIME_MS, clock.control.baseMs / 3);

  // After every render, wake up when the digits next change.
  useEffect(() => {
    if (!running || left === 0) return;
    const step = left <= TENTHS_BELOW_MS ? 100 : 1000;
    const timer = setTimeout(() => setTick((tick) => tick + 1), (left % step) + 1);
    return () => clearTimeout(timer);
  });

  const wasLow = useRef(low);
  useEffect(() => {
    if (warn && running && low && !wasLow.current) playSound('lowTime');
    wasLow.current = low;
  }, [warn, running, low]);

  return (
    <div
      role="timer"
      aria-label={t('clock', { side: t(`common.side.${side}`) })}
      className={styles.clock}
      data-running={running}
      data-low={low}
    >
      {formatTime(left)}
    </div>
  );
}
