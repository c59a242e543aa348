import type { GameRecord, RecordedMove } from '../../protocol/record.ts';

/**
 * Makes `kept` equal to `next`, which is one move further, out of the objects that it already has.
 * New ones would live until the game's next move, long enough to need a full garbage collection.
 */
export function moveInPlace(kept: GameRecord, next: GameRecord): void {
  const { moves, positionSince } = kept;
  (moves as RecordedMove[]).push(next.moves[moves.length]);
  Object.assign(positionSince, next.positionSince);
  let { clock } = next;
  if (kept.clock?.running && clock?.running) {
    Object.assign(kept.clock.remainingMs, clock.remainingMs);
    Object.assign(kept.clock.running, clock.running);
    clock = kept.clock;
  }
  Object.assign(kept, next, { moves, positionSince, clock });
}
