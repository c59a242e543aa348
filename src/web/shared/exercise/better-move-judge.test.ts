import { expect, it } from 'vitest';
import { Exercise } from '../../../exercise/exercise.ts';
import { Snapshot } from '../../../game/snapshot.ts';
import { betterMoveJudge } from './better-move-judge.ts';

const start = Snapshot.fromFen('raumschach');
const played = start.parseMove('Ac2Ac3');

/** A second search that sees nothing: it finds every move level, and prefers the faulted one. */
async function blindSearch({ moves, searchMoves }) {
  const line = searchMoves ?? (moves.length === 0 ? [played.uci] : ['Ee4Ee3']);
  return { depth: 1, lines: [{ score: { cp: 0 }, moves: line }] };
}

it.each([
  ['Aa2Aa3', 300, { phase: 'solved', why: { kind: 'best' } }],
  ['Ac2Ac3', 300, { phase: 'wrong', why: { kind: 'same' } }],
  ['Ab2Ab3', 300, { phase: 'wrong', why: { kind: 'worse' } }],
  [
    'Ab2Ab3',
    0,
    { why: { kind: 'good', explanation: { bestLine: [{ move: { uci: 'Aa2Aa3' } }] } } },
  ],
])('judges %s by a review that scored %i', async (move, cp, expected) => {
  const best = { score: { cp }, moves: ['Aa2Aa3'] };
  const evidence = { bestLine: best.moves, refutation: [] };
  const judge = betterMoveJudge({ played, evidence, best }, blindSearch, 1);
  const exercise = new Exercise({ start, judge, pauseMs: 0 });
  await exercise.play(move);
  expect(exercise).toMatchObject(expected);
});
