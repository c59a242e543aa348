import { opposite, type Side } from '../../../rules/piece.ts';
import type { SavedGame } from '../../shared/saved-games/games-store.ts';

type SavedTime = NonNullable<SavedGame['time']>;

/** Notes what `mover` has left after a move made at `ply`, in place of any that were undone. */
export function timeAfterMove(time: SavedTime, ply: number, mover: Side): SavedTime {
  const afterMoveMs = [...time.afterMoveMs.slice(0, ply), time.remainingMs[mover]];
  return { ...time, afterMoveMs, undoneMs: undefined };
}

/**
 * The clocks on going from the ply `from`, where it is `turn`'s move, to the ply `to`. Undo sets
 * them to the start of that turn, and redo to where undo found them, so the two gain no time.
 */
export function timeAtPly(time: SavedTime, from: number, turn: Side, to: number): SavedTime {
  const { afterMoveMs, control, remainingMs, undoneMs } = time;
  const mover = (to - from) % 2 === 0 ? turn : opposite(turn);
  const atStart = (side: Side): number =>
    afterMoveMs[to - (side === mover ? 2 : 1)] ?? control.baseMs;
  const restored = { white: atStart('white'), black: atStart('black') };
  if (to < from)
    return { ...time, remainingMs: restored, undoneMs: { ...undoneMs, [from]: remainingMs[turn] } };
  return { ...time, remainingMs: { ...restored, [mover]: undoneMs?.[to] ?? restored[mover] } };
}
