import { expect, test } from 'vitest';
import { readGames } from '../game/pgn/read.ts';
import { writePgn } from '../game/pgn/write.ts';
import { normalizeScores } from './comments.ts';
import { recordedReview } from './recorded-review.ts';

const PGN = `[Variant "hdc"]

{[%eval 0.50]} 1. e4-IV {[%eval 0.40]} e5-IV {[%eval 3.01] Too bold.} *`;

test('scores in pawns keep the chances and verdicts that version 0.2 gave them', () => {
  const game = readGames(PGN)[0].game;
  const check = ({ positions, moves }) => {
    expect(positions[2].chance).toBeCloseTo(1 / (1 + Math.exp((-301 * 0.76) / 400)));
    expect(moves.map(({ judgement }) => judgement)).toEqual([undefined, 'mistake']);
  };
  check(recordedReview(game));
  normalizeScores(game);
  normalizeScores(game);
  expect(game.mainline()[1].comments).toEqual(['[%eval 0.52]', 'Too bold.']);
  check(recordedReview(readGames(writePgn(game))[0].game));
});
