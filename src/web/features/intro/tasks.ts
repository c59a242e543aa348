import type { ExerciseOptions } from '../../../exercise/exercise.ts';
import { type Judge, lineJudge } from '../../../exercise/judge.ts';
import { arrange } from '../../shared/teaching/arrangement.ts';

/** One move each. The last is a mate. */
export const TASKS = [
  { id: 'rook', pieces: 'KAa1 RAc3 pDc3 kEa5', move: 'Ac3Dc3' },
  { id: 'bishop', pieces: 'KAe1 BAa3 pDd3 kEa5', move: 'Aa3Dd3' },
  { id: 'unicorn', pieces: 'KAe1 UAa1 pDd4 kEa5', move: 'Aa1Dd4' },
  { id: 'knight', pieces: 'KAa1 NBc3 pDc4 kEa5', move: 'Bc3Dc4' },
  { id: 'pawn', pieces: 'KAa1 PBc2 nCd2 kEa5', move: 'Bc2Cd2' },
  { id: 'queen', pieces: 'KAa1 QBc2 nDc2 rEc2 nBc5 kEa5', move: 'Bc2Bc5' },
  { id: 'mate', pieces: 'KAa1 QAc4 RDa4 kEc5', move: 'Ac4Dc4' },
] as const;

export type Task = (typeof TASKS)[number];

/** A wrong move either loses the piece, which is then shown, or is just not the one asked for. */
export type Slip = 'captured' | 'other';

export function exerciseOf({ pieces, move: wanted }: Task): ExerciseOptions<Slip> {
  const line = lineJudge([wanted]);
  const judge: Judge<Slip> = {
    hint: line.hint,
    hintStages: ['move'],
    async verdict(trial) {
      const verdict = await line.verdict(trial);
      if (verdict.result !== 'wrong') return verdict;
      const capture = trial.after.legalMoves().find(({ to }) => to === trial.move.to);
      return {
        result: 'wrong',
        why: capture ? 'captured' : 'other',
        replies: capture && [capture],
      };
    },
  };
  return { start: arrange('raumschach', { pieces }), judge };
}
