import { Exercise } from '../../../../exercise/exercise.ts';
import { goalJudge, settingOf } from '../judge.ts';

/** A step's exercise after the learner's moves. */
export async function playStep(variant, step, moves = []) {
  const { start } = settingOf(variant, step);
  const exercise = new Exercise({ start, judge: goalJudge(step.goal), pauseMs: 0 });
  for (const move of moves) await exercise.play(move);
  return exercise;
}
