import type { Score } from '../engine/types.ts';
import type { Game } from '../game/game.ts';
import type { GameNode } from '../game/tree.ts';
import { fromPawns } from './pawn-scores.ts';

const EVAL_COMMAND = /\[%eval\s+(#?)([+-]?\d+(?:\.\d+)?)(?:,\d+)?\s*\]\s*/;

/** PGN's customary command: a lead or moves to mate, for White. */
export function writeEval(score: Score): string {
  return `[%eval ${'mate' in score ? `#${score.mate}` : ((Math.round(score.cp) || 0) / 100).toFixed(2)}]`;
}

export function parseEval(comment: string): Score | undefined {
  const match = EVAL_COMMAND.exec(comment);
  if (!match) return undefined;
  const value = Number(match[2]);
  return match[1] ? { mate: value } : { cp: Math.round(value * 100) };
}

export function withoutEval(comment: string): string {
  return EVAL_COMMAND.test(comment) ? comment.replace(EVAL_COMMAND, '').trim() : comment;
}

/** Says that a game's scores are ours, and not in pawns. */
const SCALE_TAG = 'EvalScale';
const OUR_SCALE = 'normalized';

/** The score in a node's comments, for White. */
export function recordedScore(game: Game, { comments }: GameNode): Score | undefined {
  const score = comments.map(parseEval).find(Boolean);
  return score && game.tags.get(SCALE_TAG) !== OUR_SCALE ? fromPawns(game.rules, score) : score;
}

/** Readies a game for our scores, by converting those that it has. */
export function normalizeScores(game: Game): void {
  const nodes: GameNode[] = [game.root];
  for (const node of nodes) {
    nodes.push(...node.children);
    const score = recordedScore(game, node);
    if (!score || game.tags.get(SCALE_TAG) === OUR_SCALE) continue;
    node.comments = [writeEval(score), ...node.comments.map(withoutEval).filter(Boolean)];
  }
  game.tags.set(SCALE_TAG, OUR_SCALE);
}
