import { expect, it } from 'vitest';
import { readGames } from '../game/pgn/read.ts';
import { tasksOf } from './chapter.ts';
import { Exercise } from './exercise.ts';

const PGN = `[ChapterMode "gamebook"]
1. Aa3 {Run.} (1. Ae3! {Also good.}) (1. Ac3 Ee3 {Too slow. [%cal Ree3ee2]}) 1... Ee3 2. Aa4 *`;

it.each([
  ['Aa3', { phase: 'open', why: 'Run.', ply: 2 }],
  ['Aa3 Aa4', { phase: 'solved' }],
  ['Ae3', { phase: 'solved', why: 'Also good.' }],
  ['Ac3', { phase: 'wrong', why: 'Too slow.', ply: 2 }],
  ['Ab3', { phase: 'wrong', ply: 1 }],
])('judges %s by the author’s moves', async (moves, expected) => {
  const exercise = new Exercise({ ...tasksOf(readGames(PGN)[0].game)[0], pauseMs: 0 });
  for (const move of moves.split(' ')) await exercise.play(move);
  expect(exercise).toMatchObject(expected);
});

it.each([
  ['1. Aa3 *', 0],
  ['[Stipulation "+"]\n*', 0],
  ['[Stipulation "#1"]\n*', 1],
])('finds in %j so many tasks: %i', (pgn, count) => {
  expect(tasksOf(readGames(pgn)[0].game)).toHaveLength(count);
});
