import type { Move } from '../../../../game/move.ts';
import type { Snapshot } from '../../../../game/snapshot.ts';
import type { Explanation } from '../../../../review/cause.ts';
import { checkMove } from '../../../../review/check-move.ts';
import { REVIEW_NODES } from '../../../../review/evaluate-game.ts';
import { searchShared } from '../../engine/shared-engine.ts';

/** The answer to a wrong move, and what a review would say of it. */
export interface Refutation {
  readonly reply: Move;
  readonly explanation?: Explanation;
}

/** Nothing, if the move leaves no reply. */
export async function refute(before: Snapshot, wrong: Move): Promise<Refutation | undefined> {
  const limits = { nodes: REVIEW_NODES.quick };
  const explanation = (await checkMove(before, wrong, searchShared, { limits }))?.explanation;
  const reply = explanation?.refutation[0]?.move;
  return reply && { reply, explanation };
}
