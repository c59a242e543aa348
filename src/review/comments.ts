import type { Score } from '../engine/types.ts';

const EVAL_COMMAND = /\[%eval\s+(#?)([+-]?\d+(?:\.\d+)?)(?:,\d+)?\s*\]\s*/;

/** PGN's customary command: pawns or moves to mate, for White. */
export function writeEval(score: Score): string {
  return `[%eval ${'mate' in score ? `#${score.mate}` : (score.cp / 100).toFixed(2)}]`;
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
