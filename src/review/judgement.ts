import type { Score } from '../engine/types.ts';

export const JUDGEMENTS = ['inaccuracy', 'mistake', 'blunder'] as const;
export type Judgement = (typeof JUDGEMENTS)[number];

/** The least winning chance, out of 1, that a move must give away. */
export const THRESHOLDS: Readonly<Record<Judgement, number>> = {
  inaccuracy: 0.05,
  mistake: 0.1,
  blunder: 0.15,
};

export const JUDGEMENT_NAGS: Readonly<Record<Judgement, number>> = {
  inaccuracy: 6,
  mistake: 2,
  blunder: 4,
};

export type MateFault = 'allows-mate' | 'misses-mate';

function mates(score: Score): boolean {
  return 'mate' in score && score.mate > 0;
}

function isMated(score: Score): boolean {
  return 'mate' in score && score.mate <= 0;
}

/** Each score is for the side to move: the mover before the move, the opponent after it. */
export function findMateFault(before: Score, after: Score): MateFault | undefined {
  if (mates(after) && !isMated(before)) return 'allows-mate';
  return mates(before) && !isMated(after) ? 'misses-mate' : undefined;
}

/** A forced mate is always worth a remark, even where the game was as good as decided. */
export function judge(chanceLost: number, mateFault?: MateFault): Judgement | undefined {
  const judgement = JUDGEMENTS.findLast((name) => chanceLost >= THRESHOLDS[name]);
  return judgement ?? (mateFault && 'inaccuracy');
}
