import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { allocateHash } from '../engine/search/hash-table.ts';
import { readGames } from '../game/pgn/read.ts';
import { writePgn } from '../game/pgn/write.ts';
import { Adjudicator } from './adjudication.ts';
import { playMatch } from './match.ts';
import { SearcherPlayer } from './searcher-player.ts';
import { Standing } from './standing.ts';
import { adjustedInterval, estimate } from './statistics.ts';
import { UciPlayer } from './uci-player.ts';

const FAULTY_ENGINE = fileURLToPath(new URL('../engine/testing/faulty-engine.js', import.meta.url));
const PLAN = {
  variant: 'raumschach',
  limits: { depth: 1 },
  pairs: 1,
  maxPlies: 8,
  openingPlies: 2,
  seed: 1,
  concurrency: 1,
};

const ours = (name, settings = {}) =>
  new SearcherPlayer(name, settings, { hash: allocateHash(1, false) });

async function run(createPlayers, plan = {}) {
  const games = [];
  const standing = await playMatch(
    createPlayers,
    { ...PLAN, ...plan },
    { onGame: (played) => games.push(played) },
  );
  return { standing, games };
}

test('each opening is played from both sides, and the ply cap draws', async () => {
  const { standing, games } = await run(() => [ours('one'), ours('two', { level: 1 })], {
    pairs: 2,
  });
  const openings = games.map(({ game }) =>
    game
      .history()
      .slice(0, 2)
      .map(({ uci }) => uci)
      .join(),
  );
  expect([
    openings[0] === openings[1],
    openings[1] === openings[2],
    openings[2] === openings[3],
  ]).toEqual([true, false, true]);
  expect(games.map(({ game }) => game.tags.get('White'))).toEqual(['one', 'two', 'one', 'two']);
  expect([standing.describe(), standing.describeEndings()]).toEqual([
    '+0 =4 -0, 50.0%, Elo +0 ± 798',
    'ply-cap 4',
  ]);
  expect(readGames(writePgn(games[0].game))[0].result).toBe('1/2-1/2');
});

describe('no game counts twice', () => {
  const movesOf = (games) =>
    games.map(({ game }) =>
      game
        .history()
        .map(({ uci }) => uci)
        .join(),
    );
  const alike = () => [ours('one'), ours('two')];

  test.each([
    [true, 0],
    [false, 3],
  ])('players that are alike, known to be: %s', async (isSelfPlay, repeats) => {
    const { standing, games } = await run(alike, { pairs: 2, isSelfPlay });
    expect([new Set(movesOf(games)).size, standing.games, standing.repeats]).toEqual([
      4,
      4,
      repeats,
    ]);
    expect(games.map(({ game }) => game.tags.get('White'))).toEqual(['one', 'two', 'one', 'two']);
    expect(standing.describeFairness()).toBe(
      'White scores 50.0% (95% interval 25.5–74.5%), 100.0% draws, 4 moves a game',
    );
  });

  test('a match ends when there are no new games', async () => {
    const { standing } = await run(alike, { pairs: 50, openingPlies: 0, maxPlies: 2 });
    expect(standing.games).toBe(1);
  });
});

test.each([
  ['crash', 'ended with status 3'],
  ['illegal', 'gave a bad move'],
  ['none', 'gave a bad move'],
  ['silence', 'did not answer'],
])('an engine forfeits each game by %s', async (fault, cause) => {
  const command = `"${process.execPath}" "${FAULTY_ENGINE}" ${fault}`;
  const patienceMs = fault === 'silence' ? 500 : 60_000;
  const { standing, games } = await run(() => [
    ours('sound'),
    new UciPlayer({ name: 'faulty', command, options: [], patienceMs }),
  ]);
  expect([standing.wins, standing.describeEndings()]).toEqual([2, 'forfeit 2']);
  for (const played of games) expect(played.cause).toContain(`faulty ${cause}`);
});

test('a move that comes after the flag loses on time', async () => {
  const slow = ours('slow');
  const choose = slow.chooseMove.bind(slow);
  slow.chooseMove = (...request) =>
    new Promise((resolve) => setTimeout(resolve, 30)).then(() => choose(...request));
  const { games } = await run(() => [slow, slow], { timeControl: { baseMs: 10, incrementMs: 0 } });
  expect(games.map(({ winner, reason }) => [winner, reason])).toEqual([
    ['black', 'timeout'],
    ['black', 'timeout'],
  ]);
});

describe('adjudication', () => {
  const verdictAfter = (plies, white, black) => {
    const adjudicator = new Adjudicator(1000);
    const verdicts = Array.from({ length: plies }, (_, ply) =>
      ply % 2 === 0 ? adjudicator.hear('white', white) : adjudicator.hear('black', black),
    );
    return verdicts.at(-1);
  };

  test('a win needs both engines to agree for four moves', () => {
    expect(verdictAfter(7, { cp: -1000 }, { mate: 9 })).toBeUndefined();
    expect(verdictAfter(8, { cp: -1000 }, { mate: 9 })).toEqual({ winner: 'black' });
    expect(verdictAfter(20, { cp: 1500 }, { cp: 1500 })).toBeUndefined();
    expect(verdictAfter(20, { cp: 1500 }, undefined)).toBeUndefined();
  });

  test('a draw needs a long, level game', () => {
    expect(verdictAfter(119, { cp: 5 }, { cp: 0 })).toBeUndefined();
    expect(verdictAfter(120, { cp: 5 }, { cp: 0 })).toEqual({ winner: undefined });
  });
});

describe('statistics', () => {
  const repeated = (scores, times) => Array.from({ length: times }, () => scores).flat();

  test('75% is 191 Elo, with an error from the spread of the pairs', () => {
    const { elo, eloError } = estimate(repeated([1, 0.5], 50));
    expect(elo).toBeCloseTo(190.85, 1);
    // With the two made-up pairs the variance is 0.0674, so the score is 0.75 ± 0.0509.
    expect(eloError).toBeCloseTo(47.65, 1);
  });

  test('the interval of White’s score is wide after few games', () => {
    const { low, high } = adjustedInterval(repeated([1, 0], 48));
    expect([low, high]).toEqual([expect.closeTo(0.402, 3), expect.closeTo(0.598, 3)]);
    expect(adjustedInterval(repeated([1], 4)).low).toBeLessThan(0.5);
  });

  test('a clean sweep counts as if one game had been drawn', () => {
    const [won, lost] = [1, 0].map((score) => estimate(repeated([score], 5)));
    expect(won.elo).toBeCloseTo(400 * Math.log10(9.5 / 0.5));
    expect([lost.elo, lost.eloError]).toEqual([
      expect.closeTo(-won.elo),
      expect.closeTo(won.eloError),
    ]);
    expect(won.eloError).toBeLessThan(1000);
  });

  test.each([
    [[1, 0.5], 2, 'undecided'],
    [[1, 0.5], 50, 'passed'],
    [[0, 0.5], 50, 'failed'],
  ])('the SPRT of %j, %i times, is %s', (scores, times, verdict) => {
    const standing = new Standing({ elo0: 0, elo1: 20 });
    for (const score of repeated(scores, times)) standing.addPair(score);
    expect(standing.describeSprt()).toContain(verdict);
  });
});
