import { opposite, type Side } from '../rules/piece.ts';

export interface TimeControl {
  readonly baseMs: number;
  readonly incrementMs: number;
}

/** A chess clock as plain data. Every `now` is in milliseconds, on one time line of the caller's. */
export interface Clock {
  readonly control: TimeControl;
  /** What each side had when the clock was last started or stopped. */
  readonly remainingMs: Readonly<Record<Side, number>>;
  readonly running?: { readonly side: Side; readonly since: number };
}

export function createClock(control: TimeControl): Clock {
  return { control, remainingMs: { white: control.baseMs, black: control.baseMs } };
}

export function timeLeft({ remainingMs, running }: Clock, side: Side, now: number): number {
  const spent = running?.side === side ? Math.max(0, now - running.since) : 0;
  return Math.max(0, remainingMs[side] - spent);
}

export function stopClock(clock: Clock, now: number): Clock {
  const remainingMs = {
    white: timeLeft(clock, 'white', now),
    black: timeLeft(clock, 'black', now),
  };
  return { control: clock.control, remainingMs };
}

export function startClock(clock: Clock, side: Side, now: number): Clock {
  const { control, remainingMs } = stopClock(clock, now);
  return { control, remainingMs, running: { side, since: now } };
}

/** `mover` has moved: it earns the increment if its time was running, and the opponent's starts. */
export function pressClock(clock: Clock, mover: Side, now: number): Clock {
  const next = startClock(clock, opposite(mover), now);
  const earnedMs = clock.running?.side === mover ? clock.control.incrementMs : 0;
  return {
    ...next,
    remainingMs: { ...next.remainingMs, [mover]: next.remainingMs[mover] + earnedMs },
  };
}
