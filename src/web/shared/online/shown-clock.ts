import type { LinkState } from '../../../client/server-link.ts';
import { type Clock, stopClock } from '../../../game/clock.ts';

/** A clock in game time, moved to the time line of `Date.now()`. */
export function shownClock(clock: Clock | undefined, link: LinkState): Clock | undefined {
  if (!clock?.running) return clock;
  // If it is this device that has lost the network, the server's clocks run on.
  const isOwnOutage = link.status !== 'online' && !navigator.onLine;
  if (link.pausedAt !== undefined && !isOwnOutage) return stopClock(clock, link.pausedAt);
  return { ...clock, running: { ...clock.running, since: clock.running.since + link.timeOffset } };
}
