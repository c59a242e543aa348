import type { Trial, Verdict } from '../../../exercise/judge.ts';
import type { Explanation } from '../../../review/cause.ts';
import { checkMove } from '../../../review/check-move.ts';
import { CHECK_NODES } from '../../../review/evaluate-game.ts';
import { searchShared } from '../engine/shared-engine.ts';

/** The engine's answer to a wrong move, and what a review would say of it. */
export async function refute(trial: Trial): Promise<Omit<Verdict<Explanation>, 'result'>> {
  const { before, move, signal } = trial;
  const limits = { nodes: CHECK_NODES };
  const why = (await checkMove(before, move, searchShared, { limits, signal }))?.explanation;
  return { why, replies: why?.refutation.slice(0, 1).map((step) => step.move) };
}
