import { useEffect, useReducer, useState } from 'react';
import { type Clock, stopClock } from '../../../game/clock.ts';
import { type Leave, type LeaveInGame, leaveWithin } from '../../../protocol/club/leave.ts';
import { type GameRecord, seatOfSide } from '../../../protocol/record.ts';
import { sharedLink } from '../../shared/online/link/shared-link.ts';

const NO_LEAVE: LeaveInGame = { creator: [], joiner: [] };

export function leaveAt(leaves: readonly Leave[], now: number): Leave | undefined {
  // The server's "now" may be a moment ahead of ours.
  return leaves.find(({ until }) => now < until);
}

/** The game's clock, less the time that the player to move has been on leave. */
export function clockWithLeave(
  record: GameRecord,
  leave: LeaveInGame,
  now: number,
): Clock | undefined {
  const { clock } = record;
  if (!clock?.running) return clock;
  const { side, since } = clock.running;
  const leaves = leave[seatOfSide(record, side)];
  const later = { ...clock, running: { side, since: since + leaveWithin(leaves, since, now) } };
  return leaveAt(leaves, now) ? stopClock(later, now) : later;
}

/** It renders again when a leave ends. */
export function useLeave(gameId: string, { status, challenge }: GameRecord): LeaveInGame {
  const [leave, setLeave] = useState(NO_LEAVE);
  const [, render] = useReducer((count: number) => count + 1, 0);
  const applies = status === 'playing' && challenge.timing.kind === 'days';
  useEffect(
    () => (applies ? sharedLink().topic(`leave/${gameId}`, setLeave) : undefined),
    [gameId, applies],
  );
  useEffect(() => {
    const now = sharedLink().now();
    const ends = [...leave.creator, ...leave.joiner].filter(({ until }) => until > now);
    if (ends.length === 0) return;
    const timer = setTimeout(render, Math.min(...ends.map(({ until }) => until)) - now);
    return () => clearTimeout(timer);
  });
  return applies ? leave : NO_LEAVE;
}
