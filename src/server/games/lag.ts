import type { Seat } from '../../protocol/events.ts';
import { type GameRecord, sideOfSeat } from '../../protocol/record.ts';
import { TERMS } from '../../protocol/terms.ts';

/**
 * The most that one move is credited. A client can make its delay look longer than it is, by
 * answering pings late, but it can never gain more than this.
 */
export function mostLagMs({ challenge: { timing }, clock }: GameRecord): number {
  if (timing.kind !== 'clock' || !clock?.running) return 0;
  return Math.min(TERMS.mostLagMs, Math.floor(timing.baseMs * TERMS.mostLagShare));
}

/** The delay to forgive whoever holds `seat`; nothing unless it is their clock that runs. */
export function lagCredit(
  record: GameRecord,
  seat: Seat | undefined,
  roundTripMs: number,
): number | undefined {
  if (!seat || sideOfSeat(record, seat) !== record.clock?.running?.side) return undefined;
  return Math.min(Math.round(roundTripMs), mostLagMs(record));
}
