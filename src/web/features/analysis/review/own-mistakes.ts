import { mistakeKindOf } from '../../../../review/cause.ts';
import type { MoveReview, Review } from '../../../../review/review.ts';
import { explanationOf } from '../../../../review/verdict.ts';
import type { Side } from '../../../../rules/piece.ts';
import { recordReview } from '../../../shared/coach/reviews-store.ts';
import type { Study } from '../../../shared/studies/study.ts';

/** The mistakes and blunders of one side, or of both. */
export function mistakesOf({ moves }: Review, side?: Side): MoveReview[] {
  return moves
    .filter(({ judgement }) => judgement === 'mistake' || judgement === 'blunder')
    .filter(({ node }) => !side || node.move.side === side);
}

/** Notes a finished review of the user's own game, for the progress page. */
export function summariseForPlayer({ id, game, player }: Study, review: Review): void {
  const accuracy = player && review[player].accuracy;
  if (!player || accuracy === undefined || !review.complete) return;
  const mistakes = mistakesOf(review, player)
    .flatMap(({ node }) => explanationOf(game, node) ?? [])
    .flatMap((explanation) => mistakeKindOf(explanation) ?? []);
  recordReview({ id, variant: game.variant, side: player, accuracy, mistakes });
}
