import { expect, test } from 'vitest';
import { readGames } from '../game/pgn/read.ts';
import { writePgn } from '../game/pgn/write.ts';
import { normalizeScores } from './comments.ts';
import { recordedReview } from './recorded-review.ts';
import written from './testing/written-by-0.2.json' with { type: 'json' };
import { explanationOf } from './verdict.ts';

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

// What `triagonal analyse` of 0.2.0 wrote in four rule sets, and what that version read from it.
test.each(written)('review %# of version 0.2.0 reads as it did', ({ pgn, ...then }) => {
  const { game } = readGames(pgn)[0];
  const check = ({ positions, moves, white, black }, digits) => {
    expect({
      chances: positions.map(({ chance }) => chance),
      judgements: moves.map(({ judgement }) => judgement ?? null),
      white,
      black,
    }).toEqual({ ...then, chances: then.chances.map((chance) => expect.closeTo(chance, digits)) });
  };
  const review = recordedReview(game);
  check(review, 3);
  for (const { node, judgement } of review.moves)
    expect(explanationOf(game, node) !== undefined).toBe(judgement !== undefined);
  normalizeScores(game);
  check(recordedReview(readGames(writePgn(game))[0].game), 2);
});
