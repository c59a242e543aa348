import { describe, expect, test } from 'vitest';
import { readMen } from '../../game/men.ts';
import { parseMove } from '../../notation/parse-move.ts';
import { parsePosition } from '../../notation/position.ts';
import { legalMoves } from '../../rules/movegen.ts';
import { WHITE } from '../../rules/piece.ts';
import { VARIANTS } from '../../variants/built-in.ts';
import { allocateHash } from '../search/hash-table.ts';
import { Searcher } from '../searcher.ts';
import { difficultyOf } from './blind-spots.ts';
import { CHARACTERS } from './characters.ts';
import { handicapOf } from './handicap.ts';
import { RUNGS, ratingOfLevel, rungAt, rungRatings } from './ladder.ts';
import { shouldResign } from './resignation.ts';
import { MAX_RATING, MIN_RATING } from './scale.ts';
import { STYLES } from './styles.ts';

const variant = VARIANTS.raumschach;
const searcher = new Searcher({ hash: allocateHash(1, false) });
const seeds = Array.from({ length: 40 }, (_, seed) => seed);
const meanOf = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const choices = (request) =>
  seeds.map((seed) => searcher.search({ variant, seed, ...request }).bestMove);
const timesPlayed = (move, request) => choices(request).filter((chosen) => chosen === move).length;

test.each(Object.values(VARIANTS))('in $id a higher rating is never weaker', (rules) => {
  expect(rungRatings(rules)).toHaveLength(RUNGS.length);
  expect(rungRatings(rules)[0]).toBe(MIN_RATING);
  for (let rating = MIN_RATING + 10; rating < MAX_RATING; rating += 10) {
    const [low, high] = [rungAt(rules, rating - 10), rungAt(rules, rating)];
    expect(high.nodes).toBeGreaterThanOrEqual(low.nodes);
    expect(high.noise).toBeLessThan(low.noise);
    expect(high.blindness).toBeLessThanOrEqual(low.blindness);
  }
  expect(ratingOfLevel(rules, 7)).toBeLessThan(ratingOfLevel(rules, 8));
  expect(rungAt(rules, ratingOfLevel(rules, 5))).toEqual({ nodes: 4000, noise: 24, blindness: 0 });
});

test.each([{ rating: MIN_RATING - 1 }, { rating: 900.5 }, { character: 'nobody' }])(
  'refuses %o',
  (strength) => {
    expect(() => searcher.search({ variant, ...strength })).toThrow(Object.keys(strength)[0]);
  },
);

test('every opponent is limited in time too, as a crowded board makes nodes slow', () => {
  const limits = (request) => handicapOf({ variant, ...request }, parsePosition(variant)).limits;
  expect(limits({ level: 3 })).toMatchObject({ nodes: 500, moveTimeMs: 3000 });
  expect(limits({ level: 3, moveTimeMs: 50 }).moveTimeMs).toBe(50);
});

describe('weak opponents', () => {
  test('find moves across levels, long triagonals, leaps and retreats harder to see', () => {
    const position = parsePosition(
      variant,
      readMen(variant, 'White KAe1 QCb2 NCd2, Black KEa5').fen(),
    );
    const difficulty = (move) => difficultyOf(parseMove(position, move), WHITE);
    expect(difficulty('Cb2Db3')).toBeGreaterThan(difficulty('Cb2Cb3'));
    expect(difficulty('Cb2Ed4')).toBeGreaterThan(difficulty('Cb2Eb4'));
    expect(difficulty('Cd2Ce4')).toBeGreaterThan(difficulty('Cb2Cb4'));
    expect(difficulty('Cb2Cb1')).toBeGreaterThan(difficulty('Cb2Cb3'));
  });

  test('take a queen on their level more often than one across levels', () => {
    const taken = (queen, rating) => {
      const fen = readMen(variant, `White KAb1 QCc3 PAe2 PAd2, Black KEb5 Q${queen} PEa4`).fen();
      return timesPlayed(`Cc3${queen}`, { fen, rating });
    };
    const rating = ratingOfLevel(variant, 1);
    expect(taken('Cc4', rating)).toBeGreaterThan(2 * taken('Ee1', rating));
    expect(taken('Ee1', ratingOfLevel(variant, 4))).toBe(seeds.length);
  });

  test('the weakest spares an early mate, which stronger ones give', () => {
    const moves = ['Aa2Aa3', 'Eb5Cb4', 'Ac2Ac3'];
    const position = parsePosition(variant);
    for (const move of moves) position.make(parseMove(position, move));
    const mate = parseMove(position, 'Cb4Ab3');
    for (let seed = 0; seed < 2000; seed++) {
      const { candidates } = handicapOf({ variant, rating: MIN_RATING, seed }, position, undefined);
      expect(candidates.includes(mate)).toBe(false);
    }
    expect(timesPlayed('Cb4Ab3', { moves, level: 4 })).toBe(seeds.length);
  });
});

test.each(CHARACTERS)('$name prefers some moves to others', ({ id, style }) => {
  const position = parsePosition(variant);
  for (const move of [
    'Bc2Cc2',
    'Dc4Cc4',
    'Ab1Cb2',
    'Eb5Cb4',
    'Bc1Cb1',
    'Dd4Cd4',
    'Bd2Cd2',
    'Ed5Dd3',
  ])
    position.make(parseMove(position, move));
  const { noise } = handicapOf({ variant, character: id, seed: 1 }, position, undefined);
  const meanNoise = (isFavoured) => {
    const moves = legalMoves(position).filter(
      (move) => STYLES[style](position, move) === isFavoured,
    );
    return meanOf(seeds.flatMap(() => moves.map(noise)));
  };
  expect(meanNoise(true)).toBeGreaterThan(meanNoise(false) + 40);
});

describe('resigning', () => {
  const shuffles = Array(8).fill(['Aa2Aa3', 'Ee4Ee3', 'Ab2Ab3', 'Ed4Ed3']).flat();
  const against = (men) =>
    parsePosition(variant, readMen(variant, `White KAa1, Black KEe4 ${men}`).fen());
  const resigns = (scores, game = {}, men = 'QEb3') =>
    shouldResign({ variant, moves: shuffles, ...game }, against(men), async () => ({
      lines: [{ score: scores.shift() }],
    }));
  const LOST = { cp: -3000 };

  test('needs a queen less, and a hopeless game on two moves in a row', async () => {
    expect(await resigns([LOST, LOST])).toBe(true);
    expect(await resigns([LOST, LOST], {}, 'REb3')).toBe(false);
    expect(await resigns([LOST, { cp: 0 }])).toBe(false);
    expect(await resigns([{ cp: -100 }, LOST])).toBe(false);
  });

  test('leaves a mate in one, a short game and a set position to be played out', async () => {
    expect(await resigns([{ mate: -1 }, LOST])).toBe(false);
    expect(await resigns([LOST, LOST], { moves: shuffles.slice(0, 8) })).toBe(false);
    expect(await resigns([LOST, LOST], { fen: variant.start.replace(' w ', ' b ') })).toBe(false);
  });
});
