import { beforeEach, describe, expect, it } from 'vitest';
import { Searcher } from '../../../engine/searcher.ts';
import { Game } from '../../../game/game.ts';
import { gameResult } from '../../../game/pgn/ending.ts';
import { writePgn } from '../../../game/pgn/write.ts';
import { movesOf, readOne } from '../../../game/testing/helpers.ts';
import { MENAGERIE } from '../../../notation/testing/rule-sets.ts';
import { evaluateGame } from '../../../review/evaluate-game.ts';
import { recordedReview } from '../../../review/recorded-review.ts';
import { reviewGame } from '../../../review/review.ts';
import { installFakeStorage } from '../../kit/storage/testing/fake-storage.ts';
import { reviewsStore } from '../../shared/coach/reviews-store.ts';
import { setResult } from '../../shared/studies/endings.ts';
import { Study } from '../../shared/studies/study.ts';
import { studyStore } from '../../shared/studies/study-store.ts';
import { summariseForPlayer } from './review/own-mistakes.ts';

const RESIGNED = '[Result "1-0"]\n\n1. Aa2-Aa3 NEb5-Cb4 2. Ac2-Ac3 1-0';
/** As `triagonal analyse` of version 0.1 wrote it. */
const REVIEWED_BY_0_1 = `[Result "0-1"]
[Variant "raumschach"]
[WhiteAccuracy "31"]
[BlackAccuracy "86"]

1. Aa2-Aa3 {[%eval 0.64]} 1... NEb5-Cb4 $6 {[%eval 2.40]} {Inaccuracy. Ee4-Ee3
was best.} (1... Ee4-Ee3 2. NAd1-Cd2 NEb5-Cb4) 2. Ac2-Ac3 $4 {[%eval #-1]}
{Blunder: allows a forced mate. Bb2-Bb3 was best.} (2. Bb2-Bb3 NCb4-Cd5
3. BBa1-Bc3) 2... NCb4-Ab3# 0-1`;

const searcher = new Searcher();
const open = (pgn) => new Study(readOne(pgn).game);
const play = (study, move) => study.play([study.game.parseMove(move)]);

async function review(study, depth) {
  searcher.newGame();
  const search = async (request) => searcher.search(request);
  const evaluations = await evaluateGame(study.game, search, { limits: { depth } });
  study.setEvaluations(study.positions(), evaluations);
  study.annotate();
  return reviewGame(study.game, evaluations);
}

function reload(study) {
  study.save();
  return Study.load(studyStore.find(study.id));
}

beforeEach(() => {
  installFakeStorage();
});

describe('a review in a file', () => {
  it('opens with its graph, accuracy and counts', async () => {
    const study = open(RESIGNED);
    const live = await review(study, 3);
    const recorded = recordedReview(open(writePgn(study.game)).game);
    expect(recorded.positions).toEqual(live.positions);
    expect(recorded.white).toEqual({ ...live.white, accuracy: Math.round(live.white.accuracy) });
    expect(recorded.white.blunder).toBe(1);
  });

  it('opens if 0.1 wrote it, and a new review replaces it', async () => {
    const study = open(REVIEWED_BY_0_1);
    expect(recordedReview(study.game)).toMatchObject({
      complete: true,
      white: { accuracy: 31, blunder: 1 },
      black: { accuracy: 86, inaccuracy: 1 },
    });
    const fresh = open('1. Aa2-Aa3 NEb5-Cb4 2. Ac2-Ac3 NCb4-Ab3# 0-1');
    for (const each of [study, fresh]) await review(each, 2);
    expect(writePgn(study.game)).toBe(writePgn(fresh.game));
  });

  it('leaves no line behind for the next, except what the player built on', async () => {
    const [study, fresh] = [open(RESIGNED), open(RESIGNED)];
    await review(study, 4);
    const again = open(writePgn(study.game));
    for (const each of [again, fresh]) await review(each, 2);
    expect(writePgn(again.game)).toBe(writePgn(fresh.game));

    study.game.mainline()[1].children[1].comments.push('Mine.');
    await review(study, 2);
    expect(writePgn(study.game)).toContain('{Mine.}');
  });
});

describe('a finished game', () => {
  it('stays as it was played when a move is tried after its end', () => {
    const study = open(RESIGNED);
    play(study, 'Cb4Ab3');
    const { game } = reload(study);
    expect([movesOf(game), gameResult(game)]).toEqual(['Aa2-Aa3 NEb5-Cb4 Ac2-Ac3', '1-0']);
    expect(game.current.move.san).toBe('NCb4-Ab3#');
  });

  it('gets its result back with its last move, and takes another', () => {
    const first = open(RESIGNED);
    first.remove(first.game.current);
    expect(gameResult(first.game)).toBe('*');
    const study = reload(first);
    play(study, 'Ac2Ac3');
    expect(gameResult(study.game)).toBe('1-0');
    study.edit((game) => setResult(game, '1/2-1/2'));
    expect(gameResult(reload(study).game)).toBe('1/2-1/2');
  });
});

describe('a review on the board', () => {
  it('keeps its accuracy tags when a move is added and deleted', async () => {
    const study = open('1. Aa2-Aa3 Ee4-Ee3 *');
    await review(study, 2);
    const reviewed = writePgn(study.game);
    expect(reviewed).toContain('[WhiteAccuracy');
    play(study, 'Ab2Ab3');
    study.remove(study.game.current);
    expect(writePgn(study.game)).toBe(reviewed);
  });

  it('leaves a deletion undoable', async () => {
    const study = open(RESIGNED);
    study.remove(study.game.current);
    await review(study, 2);
    study.restore();
    expect([study.game.mainline().length, gameResult(study.game)]).toEqual([3, '1-0']);
  });

  it('is noted once for the progress page, and only for the player’s own game', async () => {
    const study = open(RESIGNED);
    const result = await review(study, 3);
    summariseForPlayer(study, result);
    expect(reviewsStore.get()).toEqual([]);
    study.player = 'white';
    summariseForPlayer(study, result);
    summariseForPlayer(study, result);
    expect(reviewsStore.get()).toMatchObject([{ side: 'white', mistakes: ['allowed-mate'] }]);
  });

  it('works with a rule file, and is stored with it', async () => {
    const study = new Study(new Game(MENAGERIE));
    for (let ply = 0; ply < 4; ply++) study.play([study.game.legalMoves().at(-1)]);
    expect((await review(study, 2)).complete).toBe(true);
    const { game } = reload(study);
    expect([game.rules.key, writePgn(game)]).toEqual([MENAGERIE.key, writePgn(study.game)]);
  });
});
