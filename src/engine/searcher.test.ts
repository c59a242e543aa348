import { describe, expect, test } from 'vitest';
import { Game } from '../game/game.ts';
import { arrange } from '../rules/testing/arrange.ts';
import { PERFT_CASES } from '../rules/testing/perft-cases.ts';
import { VARIANT_IDS } from '../variants/built-in.ts';
import { winningChance } from './score.ts';
import { allocateHash } from './search/hash-table.ts';
import { Searcher } from './searcher.ts';
import { TOP_LEVEL } from './strength/scale.ts';

const createSearcher = () => new Searcher({ hash: allocateHash(2, false) });
const searcher = createSearcher();

function search(request) {
  searcher.newGame();
  return searcher.search({ variant: 'raumschach', ...request });
}

function playOut(variant, fen, nodes) {
  const game = new Game(variant, { fen });
  searcher.newGame();
  while (!game.outcome()) {
    game.play(
      searcher.search({ variant, fen, moves: game.history().map(({ uci }) => uci), nodes })
        .bestMove,
    );
  }
  return game.outcome();
}

const BEFORE_MATE = ['Aa3', 'NEb5-Cb4', 'Ac2-Ac3'];

describe('results', () => {
  test('a mate in one is found, and ends a search for it', () => {
    const result = search({ moves: BEFORE_MATE, mate: 1 });
    expect(result.lines).toEqual([{ score: { mate: 1 }, moves: ['Cb4Ab3'] }]);
  });

  test('with no legal move there is no best move', () => {
    const result = search({ moves: [...BEFORE_MATE, 'Cb4Ab3'], depth: 3 });
    expect([result.bestMove, result.lines]).toEqual([undefined, []]);
  });

  test.each(PERFT_CASES)(
    'lines are legal, distinct and in order in $variant: $name',
    ({ variant, fen }) => {
      const { lines } = search({ variant, fen, multiPv: 3, depth: 3 });
      expect(new Set(lines.map(({ moves }) => moves[0])).size).toBe(3);
      const chances = lines.map(({ score }) => winningChance(variant, score));
      expect(chances).toEqual([...chances].sort((a, b) => b - a));
      for (const { moves } of lines) {
        const game = new Game(variant, { fen });
        expect(moves.map((move) => game.play(move).uci)).toEqual(moves);
      }
    },
  );

  test('a search for a mate that is not there ends', () => {
    expect(search({ mate: 1 }).depth).toBe(8);
  });

  test('many lines do not delay a stop, and only lines with a value are given', () => {
    const { lines, depth } = searcher.search(
      { variant: 'hdc', multiPv: 200 },
      { isInterrupted: () => true },
    );
    expect(depth).toBe(0);
    expect(lines.length).toBeGreaterThan(0);
    expect(lines.length).toBeLessThan(5);
  });

  test('each depth is reported', () => {
    const depths = [];
    searcher.search(
      { variant: 'raumschach', depth: 4 },
      { onReport: ({ depth }) => depths.push(depth) },
    );
    expect(depths).toEqual([1, 2, 3, 4]);
  });

  test('a node limit holds to within one poll', () => {
    const { nodes } = search({ nodes: 3000 });
    expect(nodes).toBeGreaterThanOrEqual(3000);
    expect(nodes).toBeLessThan(3200);
  });

  test('only the given moves are considered', () => {
    expect(search({ moves: BEFORE_MATE, searchMoves: ['Ee4Ee3'], depth: 2 }).bestMove).toBe(
      'Ee4Ee3',
    );
  });

  test('a bad move in a request leaves later requests unharmed', () => {
    expect(() => search({ moves: ['Aa3', 'Aa4'], depth: 1 })).toThrow('Illegal move Aa4');
    expect(search({ moves: BEFORE_MATE, depth: 1 }).bestMove).toBe('Cb4Ab3');
  });
});

describe('endings', () => {
  test('king and queen mate in Raumschach, from the longest start', () => {
    expect(playOut('raumschach', arrange('raumschach', 'KAe1 QDd5 kBc3'), 3000)).toEqual({
      winner: 'white',
      reason: 'checkmate',
    });
  });

  test('two queens mate in HDC', () => {
    const fen = arrange('hdc', 'Ka1-I Qb1-I Qh2-VIII kd5-V');
    expect(playOut('hdc', fen, 4000)).toEqual({ winner: 'white', reason: 'checkmate' });
  });

  test('one queen is not counted as a win in HDC', () => {
    const [{ score }] = search({
      variant: 'hdc',
      fen: arrange('hdc', 'Ka1-I Qb1-I kd5-V'),
      depth: 3,
    }).lines;
    expect(winningChance('hdc', score)).toBeLessThan(0.6);
  });

  test('it does not give its last pawn for a piece when that leaves no mate', () => {
    const choice = (pieces) => {
      const fen = arrange('raumschach-classic', pieces);
      return search({ variant: 'raumschach-classic', fen, depth: 4 }).bestMove;
    };
    expect(choice('KAa1 RAe1 PCc3 nDc4 kDb5')).not.toBe('Cc3Dc4');
    expect(choice('KAa1 RAe1 PCc3 nDc4 kDb5 PAa2 PAb2')).toBe('Cc3Dc4');
  });

  test('mate on the fiftieth move is preferred to the draw', () => {
    const fen = arrange('raumschach', 'kAa1 KCc3 QBb5', 'w - - 99 80');
    expect(search({ fen, depth: 2 }).lines[0].score).toEqual({ mate: 1 });
  });

  test('a lost side takes a third repetition, and a level side avoids it', () => {
    const shuffle = ['Ab1Cb2', 'Eb5Cb4', 'Cb2Ab1', 'Cb4Eb5'];
    const moves = [...shuffle, ...shuffle.slice(0, 3)];
    const withoutQueen = new Game().fen().replace('buqub', 'bu1ub');
    expect(search({ fen: withoutQueen, moves, depth: 4 }).bestMove).toBe('Cb4Eb5');
    expect(search({ moves, depth: 4 }).bestMove).not.toBe('Cb4Eb5');
  });
});

describe('levels', () => {
  const levels = Array.from({ length: TOP_LEVEL }, (_, index) => index + 1);

  test.each(levels)('level %i varies its opening, and repeats it for a seed', (level) => {
    const opening = (seed) => {
      const moves = [];
      while (moves.length < 3) moves.push(search({ moves, level, seed, nodes: 300 }).bestMove);
      return moves.join();
    };
    expect(new Set([1, 2, 3, 4, 5, 6].map(opening)).size).toBeGreaterThan(1);
    expect(opening(1)).toBe(opening(1));
  });

  test.each(VARIANT_IDS)('the lowest level plays legal moves in %s', (variant) => {
    const game = new Game(variant);
    while (game.current.ply < 20 && !game.outcome()) {
      const moves = game.history().map(({ uci }) => uci);
      const { bestMove } = searcher.search({ variant, moves, level: 1, seed: 3 });
      expect(game.play(bestMove).uci).toBe(bestMove);
    }
  });

  test('a weak level gains nothing from a deep search before it', () => {
    const request = { variant: 'raumschach', moves: ['Aa3'], level: 2, seed: 5 };
    const fresh = createSearcher().search(request);
    search({ moves: ['Aa3'], depth: 6 });

    expect(searcher.search(request).lines).toEqual(fresh.lines);
  });
});
