import type { Game } from '../game/game.ts';
import type { MoveNode } from '../game/tree.ts';
import { SIDES } from '../rules/piece.ts';
import { parseVerdict, withoutEval, writeEval, writeVerdict } from './comments.ts';
import { JUDGEMENT_NAGS } from './judgement.ts';
import type { MoveReview, Review } from './review.ts';
import { isCheckmate } from './white-view.ts';

/** The far end of an engine's line is little more than a guess. */
export const VARIATION_PLIES = 6;
const ACCURACY_TAGS = { white: 'WhiteAccuracy', black: 'BlackAccuracy' };

/** `!`, `?`, `!!`, `??`, `!?` and `?!`, of which a move has at most one. */
export function isMoveGlyph(nag: number): boolean {
  return nag >= 1 && nag <= 6;
}

function removeEarlierReview(node: MoveNode): void {
  const earlier = node.comments.map(parseVerdict).find(Boolean);
  if (earlier) node.nags = node.nags.filter((nag) => nag !== JUDGEMENT_NAGS[earlier.judgement]);
  node.comments = node.comments
    .filter((comment) => !parseVerdict(comment))
    .map(withoutEval)
    .filter(Boolean);
}

function addVerdict(game: Game, { node, judgement, mateFault, bestLine }: MoveReview): void {
  if (!judgement || bestLine.length === 0) return;
  game.goTo(node.parent);
  const [best] = bestLine.slice(0, VARIATION_PLIES).map((move) => game.play(move));
  // Stepping forward follows the line last visited, which should stay the game's own.
  game.goTo(node);
  node.comments.push(writeVerdict({ judgement, mateFault, best: best.san }));
  if (!node.nags.some(isMoveGlyph)) node.nags.unshift(JUDGEMENT_NAGS[judgement]);
}

/**
 * Writes a review into its game: scores, glyphs, verdicts, the better lines and accuracy tags.
 * It replaces an earlier review's remarks and keeps everybody else's.
 */
export function annotateGame(game: Game, review: Review): void {
  const { current } = game;
  for (const moveReview of review.moves) {
    const { node } = moveReview;
    removeEarlierReview(node);
    const score = review.positions[node.ply]?.score;
    if (score && !isCheckmate(score)) node.comments.unshift(writeEval(score));
    addVerdict(game, moveReview);
  }
  game.goTo(current);

  for (const side of SIDES) {
    const { accuracy } = review[side];
    if (review.complete && accuracy !== undefined)
      game.tags.set(ACCURACY_TAGS[side], accuracy.toFixed(0));
  }
}

/** For a game whose main line has changed since its review. */
export function removeAccuracyTags(game: Game): void {
  for (const tag of Object.values(ACCURACY_TAGS)) game.tags.delete(tag);
}
