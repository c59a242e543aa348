import { negateScore } from '../engine/score.ts';
import type { Game } from '../game/game.ts';
import type { GameNode } from '../game/tree.ts';
import type { Side } from '../rules/piece.ts';
import { ACCURACY_TAGS } from './annotate.ts';
import { parseEval, recordedScore } from './comments.ts';
import type { Evaluation } from './evaluate-game.ts';
import { type Review, reviewGame, type SideReview, summarise } from './review.ts';
import { verdictOf } from './verdict.ts';

function recordedEvaluation(game: Game, node: GameNode, turn: Side): Evaluation | undefined {
  if (node.move?.san.includes('#')) return { score: { mate: 0 }, moves: [] };
  const score = recordedScore(game, node);
  return score && { score: turn === 'white' ? score : negateScore(score), moves: [] };
}

/**
 * The review that a game's comments and tags hold. Its verdicts and accuracies stand as written;
 * a game that has only scores is judged by those.
 */
export function recordedReview(game: Game): Review {
  const mainline = game.mainline();
  if (!mainline.some(({ comments }) => comments.some(parseEval))) return reviewGame(game, []);
  const [first] = mainline;
  const evaluations = [
    // Most programs give the first position no score.
    recordedEvaluation(game, game.root, first.move.side) ??
      recordedEvaluation(game, first, first.move.side),
    ...mainline.map((node) =>
      recordedEvaluation(game, node, node.move.side === 'white' ? 'black' : 'white'),
    ),
  ];
  const byScores = reviewGame(game, evaluations);
  if (!mainline.some(verdictOf) && !game.tags.has(ACCURACY_TAGS.white)) return byScores;

  const moves = byScores.moves.map((move) => ({
    ...move,
    judgement: undefined,
    ...verdictOf(move.node),
  }));
  const summaryOf = (side: Side): SideReview => {
    const summary = summarise(moves, side);
    const tagged = Number.parseFloat(game.tags.get(ACCURACY_TAGS[side]) ?? '');
    return tagged >= 0 && tagged <= 100 ? { ...summary, accuracy: tagged } : summary;
  };
  return { ...byScores, moves, white: summaryOf('white'), black: summaryOf('black') };
}
