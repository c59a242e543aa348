import type { LinkState } from '../../../client/server-link.ts';
import { type Clock, stopClock } from '../../../game/clock.ts';

/** A clock in game time, moved to the time line of `Date.now()`. */
export function shownClock(clock: Clock | undefined, link: LinkState): Clock | undefined {
  if (!clock?.running) return clock;
  if (link.pausedAt !== undefined) return stopClock(clock, link.pausedAt);
  return { ...clock, running: { ...clock.running, since: clock.running.since + link.timeOffset } };
}
