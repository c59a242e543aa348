import { describe, expect, it } from 'vitest';
import { winningChance } from '../engine/score.ts';
import { Searcher } from '../engine/searcher.ts';
import { inlinePlatform } from '../engine/testing/inline-platform.ts';
import { ThreadedEngine } from '../engine/threaded-engine.ts';
import { Game } from '../game/game.ts';
import { readGames } from '../game/pgn/read.ts';
import { writePgn } from '../game/pgn/write.ts';
import { gameAccuracy, moveAccuracy } from './accuracy.ts';
import { annotateGame } from './annotate.ts';
import { parseEval, writeEval } from './comments.ts';
import { countKnown, evaluateGame, evaluateInParts } from './evaluate-game.ts';
import { judge } from './judgement.ts';
import { numberMoves } from './numbered-moves.ts';
import { reviewGame } from './review.ts';
import { parseVerdict, writeVerdictCommand } from './verdict.ts';

const FOOLS_MATE = ['Aa2Aa3', 'Eb5Cb4', 'Ac2Ac3', 'Cb4Ab3'];

function gameOf(moves, fen?) {
  const game = new Game('raumschach', { fen });
  for (const move of moves) game.play(move);
  return game;
}

/** The score that gives the side to move this chance, whatever the evaluation's weights are. */
function scoreFor(chance) {
  let cp = -5000;
  while (winningChance('raumschach', { cp }) < chance) cp++;
  return { cp };
}

const line = (chance, ...moves) => ({ score: scoreFor(chance), moves });

function countingSearch() {
  const searcher = new Searcher();
  const requests = [];
  const search = async (request) => {
    requests.push(request);
    return searcher.search(request);
  };
  return { search, requests };
}

describe('judging', () => {
  it.each([
    [0.049, undefined],
    [0.05, 'inaccuracy'],
    [0.1, 'mistake'],
    [0.149, 'mistake'],
    [0.15, 'blunder'],
  ])('calls a loss of %f %s', (loss, judgement) => {
    expect(judge(loss)).toBe(judgement);
  });

  it('halves accuracy with every 16 points, and lets one bad move count', () => {
    expect([0, 0.16, 0.32].map(moveAccuracy)).toEqual([100, 50, 25]);
    expect(gameAccuracy([100, 100, 100, 25])).toBeCloseTo((81.25 + 400 / 7) / 2);
    expect(gameAccuracy([])).toBeUndefined();
  });

  it('charges each side with its own losses', () => {
    const game = gameOf(FOOLS_MATE.slice(0, 2));
    const review = reviewGame(game, [line(0.5, 'Ab2Ab3'), line(0.57, 'Ea4Ea3'), line(0.7)]);
    expect(review.moves.map(({ judgement }) => judgement)).toEqual(['inaccuracy', 'blunder']);
    expect(review.positions.map(({ chance }) => chance.toFixed(2))).toEqual([
      '0.50',
      '0.43',
      '0.70',
    ]);
    expect(review.white).toMatchObject({ inaccuracy: 1, blunder: 0 });
    expect(review.black).toMatchObject({ inaccuracy: 0, blunder: 1 });
  });

  it('starts with Black where the first position says so', () => {
    const game = gameOf(['Eb5Cb4'], gameOf(['Aa2Aa3']).fen());
    const review = reviewGame(game, [line(0.8, 'Ea4Ea3'), line(0.5)]);
    expect(review.positions[0].chance).toBeCloseTo(0.2);
    expect(review.black.blunder).toBe(1);
    expect(review.white.accuracy).toBeUndefined();
  });

  it('never faults the engine’s own move', () => {
    const review = reviewGame(gameOf(['Aa2Aa3']), [line(0.5, 'Aa2Aa3'), line(0.9)]);
    expect(review.white).toEqual({ accuracy: 100, inaccuracy: 0, mistake: 0, blunder: 0 });
  });

  it('faults a move only if the search from its own position agrees, or a mate proves it', () => {
    const before = { ...line(0.6, 'Ab2Ab3'), played: { move: 'Aa2Aa3', score: scoreFor(0.59) } };
    const judged = (after) => reviewGame(gameOf(['Aa2Aa3']), [before, after]).moves[0];
    expect(judged(line(0.6)).judgement).toBeUndefined();
    expect(judged({ score: { mate: 3 }, moves: [] })).toMatchObject({
      judgement: 'blunder',
      mateFault: 'allows-mate',
    });
  });

  it('remarks on a missed mate in a won game, but not on a slower one', () => {
    const before = { score: { mate: 2 }, moves: ['Ab2Ab3'] };
    const judged = (after) => reviewGame(gameOf(['Aa2Aa3']), [before, after]).moves[0];
    expect(judged(line(0.01))).toMatchObject({ judgement: 'inaccuracy', mateFault: 'misses-mate' });
    expect(judged({ score: { mate: -4 }, moves: [] }).judgement).toBeUndefined();
    expect(judged({ score: { mate: 0 }, moves: [] }).judgement).toBeUndefined();
  });
});

describe('evaluating with the engine', () => {
  const limits = { depth: 3 };

  it('finds the move that allowed mate, and leaves the game where it stood', async () => {
    const game = gameOf(FOOLS_MATE);
    game.undo();
    const review = reviewGame(game, await evaluateGame(game, countingSearch().search, { limits }));
    expect(review.complete).toBe(true);
    expect(review.moves[2]).toMatchObject({ judgement: 'blunder', mateFault: 'allows-mate' });
    expect(review.moves[3].judgement).toBeUndefined();
    expect(review.positions[4].chance).toBe(0);
    expect(game.current.ply).toBe(3);
  });

  it('values a resigned position by the board, and a repetition as a draw', async () => {
    const resigned = gameOf(FOOLS_MATE.slice(0, 3));
    resigned.resign('black');
    const { search } = countingSearch();
    expect((await evaluateGame(resigned, search, { limits })).at(-1).score).toEqual({ mate: 1 });

    const shuffle = ['Ab1Aa3', 'Eb5Ea3', 'Aa3Ab1', 'Ea3Eb5'];
    const repeated = gameOf([...shuffle, ...shuffle]);
    const evaluations = await evaluateGame(repeated, search, { limits: { depth: 1 } });
    expect(evaluations.at(-1)).toEqual({ score: { cp: 0 }, moves: [] });
  });

  it('gives the same review in parts, on one engine or on several', async () => {
    const game = new Game('raumschach');
    while (game.current.ply < 30)
      game.play(game.legalMoves().find(({ piece }) => piece === 'pawn'));
    const engine = () => new ThreadedEngine(inlinePlatform, { hashMb: 1 });
    const options = { limits: { depth: 2 } };
    const alone = await evaluateInParts(game, [engine()], options);
    expect(countKnown(alone)).toBe(31);
    expect(await evaluateInParts(game, [engine(), engine()], options)).toEqual(alone);
  });

  it('drops the search that was cancelled, and resumes without repeating the rest', async () => {
    const game = gameOf(FOOLS_MATE);
    const controller = new AbortController();
    const { search, requests } = countingSearch();
    const cancelling = (request) => {
      if (request.moves.length === 1) controller.abort();
      return search(request);
    };
    const progress = [];
    const known = await evaluateGame(game, cancelling, {
      limits,
      signal: controller.signal,
      onProgress: (evaluations) => progress.push(countKnown(evaluations)),
    });
    expect(progress).toEqual([1, 2, 3]);
    expect(reviewGame(game, known).complete).toBe(false);

    requests.length = 0;
    expect(countKnown(await evaluateGame(game, search, { limits, known }))).toBe(5);
    expect(new Set(requests.map(({ moves }) => moves.length))).toEqual(new Set([1, 0]));
  });
});

describe('annotating', () => {
  const evaluations = [line(0.5, 'Ab2Ab3', 'Ea4Ea3'), line(0.8, 'Eb5Cb4'), line(0.2)];

  it('adds the glyph, the verdict and the better line, and keeps other comments', () => {
    const game = gameOf(FOOLS_MATE.slice(0, 2));
    const [first] = game.mainline();
    first.comments.push('[%eval 9.99] My idea.');
    annotateGame(game, reviewGame(game, evaluations));
    expect(first.nags).toEqual([4]);
    expect(first.comments).toEqual([
      writeEval({ cp: -scoreFor(0.8).cp }),
      'My idea.',
      'Blunder. Ab2-Ab3 was best. Now the engine plays NEb5-Cb4. [%review 1 blunder | 2 Ab2Ab3 Ea4Ea3 | 0 Eb5Cb4]',
    ]);
    expect(writePgn(game).replaceAll('\n', ' ')).toContain('(1. Ab2-Ab3 Ea4-Ea3)');
    expect(game.tags.get('BlackAccuracy')).toBe('100');
    expect(game.current.ply).toBe(2);
  });

  it('replaces an earlier review, also one that was saved and read again', () => {
    const game = gameOf(FOOLS_MATE.slice(0, 2));
    annotateGame(game, reviewGame(game, evaluations));
    const [{ game: copy }] = readGames(writePgn(game));
    annotateGame(copy, reviewGame(copy, evaluations));
    expect(writePgn(copy)).toBe(writePgn(game));

    annotateGame(copy, reviewGame(copy, evaluations.with(0, line(0.5, 'Aa2Aa3'))));
    expect(copy.mainline()[0]).toMatchObject({ nags: [], comments: [expect.any(String)] });
  });

  it('leaves the annotator’s own glyph, however often it runs', () => {
    for (const glyph of [3, 4]) {
      const game = gameOf(FOOLS_MATE.slice(0, 2));
      game.mainline()[0].nags = [glyph];
      annotateGame(game, reviewGame(game, evaluations));
      annotateGame(game, reviewGame(game, evaluations));
      expect(game.mainline()[0].nags).toEqual([glyph]);
    }
  });

  it('reads its own comments back, and no others', () => {
    for (const best of ['Ab1Cb2', 'e5-IVd6-IV', 'a7-VIIIa8-VIIIq']) {
      const verdict = {
        judgement: 'mistake',
        mateFault: 'misses-mate',
        mateIn: 3,
        bestLine: [best, best],
        refutation: [],
        added: { bestLine: 2, refutation: 0 },
      };
      expect(parseVerdict(writeVerdictCommand(verdict))).toEqual(verdict);
    }
    for (const score of [{ cp: -7 }, { cp: 129 }, { mate: -2 }])
      expect(parseEval(writeEval(score))).toEqual(score);
    expect(parseVerdict('Hmm. Castling was best.')).toBeUndefined();
    expect(parseVerdict('Blunder. Ab2-Ab3 was best.')).toBeUndefined();
  });

  it('numbers a line that Black begins', () => {
    const numbered = numberMoves('raumschach', gameOf(['Aa2Aa3']).fen(), FOOLS_MATE.slice(1));
    expect(numbered.map(({ prefix, move }) => prefix + move.san)).toEqual([
      '1...NEb5-Cb4',
      '2.Ac2-Ac3',
      'NCb4-Ab3#',
    ]);
  });
});
