import type { Shape } from '../../../../board/props.ts';
import type { Move } from '../../../../game/move.ts';
import type { Snapshot } from '../../../../game/snapshot.ts';
import type { Blow, Explanation } from '../../../../review/cause.ts';
import { type CheckedMove, checkMove } from '../../../../review/check-move.ts';
import { REVIEW_NODES, type Search } from '../../../../review/evaluate-game.ts';
import { blowShapes, cellsOf } from '../../../shared/coach/shapes.ts';

/** Counts even in a game that is as good as decided, where no move changes the chances much. */
const PAWNS_WORTH_A_WORD = 2;
/** A longer mate is of no use to a newcomer, and would be pointed out on every move. */
const LONGEST_MATE = 2;

/** What a move loses, and how the board shows it. */
export interface Warning {
  readonly explanation: Explanation;
  readonly shapes: readonly Shape[];
  readonly focus: readonly string[];
}

function isWorthAWord(loss: Blow, { judgement, pawnsLost }: CheckedMove): boolean {
  if (loss.kind === 'mate') return loss.mateIn <= LONGEST_MATE;
  // Most quiet opening moves fall a little behind in the pawn race.
  if (loss.kind === 'race') return judgement === 'blunder';
  const winsPawnByATrick =
    loss.prize.role === 'pawn' && !['capture', 'promotion'].includes(loss.kind);
  if (winsPawnByATrick) return false;
  return judgement === 'mistake' || judgement === 'blunder' || pawnsLost >= PAWNS_WORTH_A_WORD;
}

/** Undefined for a move that loses nothing that can be named. A chance missed is left to the review. */
export async function findWarning(
  before: Snapshot,
  move: Move,
  search: Search,
  signal: AbortSignal,
): Promise<Warning | undefined> {
  const limits = { nodes: REVIEW_NODES.quick };
  const checked = await checkMove(before, move, search, { limits, signal });
  const loss = checked?.explanation.loss;
  if (!loss || !isWorthAWord(loss, checked)) return undefined;
  const shapes = blowShapes(loss, 'red');
  return { explanation: checked.explanation, shapes, focus: cellsOf(shapes) };
}
