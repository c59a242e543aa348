import { describe, expect, test } from 'vitest';
import { Game } from '../game/game.ts';
import { SMALL_CUBE } from '../notation/testing/rule-sets.ts';
import { arrange } from './testing/arrange.ts';

function play(variant, fen, moves = '') {
  const game = new Game(variant, { fen });
  for (const move of moves.split(' ').filter(Boolean)) game.play(move);
  return game;
}

const draw = (reason) => ({ winner: undefined, reason });

describe('mate and stalemate', () => {
  test('checkmate wins and leaves no move', () => {
    const game = play('raumschach', undefined, 'Aa3 NEb5-Cb4 Ac2-Ac3 NCb4-Ab3');
    expect(game.outcome()).toEqual({ winner: 'black', reason: 'checkmate' });
    expect(game.legalMoves()).toEqual([]);
  });

  test('stalemate draws', () => {
    const game = play(
      'raumschach',
      arrange('raumschach', 'kAa1 KCb2 RAe2 RBe2 RBe1 RAb5'),
      'KCb2-Cb1',
    );
    expect(game.inCheck()).toBe(false);
    expect(game.legalMoves()).toEqual([]);
    expect(game.outcome()).toEqual(draw('stalemate'));
  });
});

describe('repetition', () => {
  const shuffle = 'NAb1-Cb2 NEb5-Cb4 NCb2-Ab1 NCb4-Eb5';

  test('the third occurrence draws, the first position included', () => {
    expect(
      play('raumschach', undefined, `${shuffle} NAb1-Cb2 NEb5-Cb4 NCb2-Ab1`).outcome(),
    ).toBeUndefined();
    expect(play('raumschach', undefined, `${shuffle} ${shuffle}`).outcome()).toEqual(
      draw('repetition'),
    );
  });

  test('a loaded position counts as the first occurrence', () => {
    const fen = arrange('raumschach-classic', 'KAa1 RAe1 PAc2 kEe5 rEa5', 'b - - 17 40');
    const there = 'REa5-Eb5 RAe1-Ad1 REb5-Ea5 RAd1-Ae1';
    expect(play('raumschach-classic', fen, there).outcome()).toBeUndefined();
    expect(play('raumschach-classic', fen, `${there} ${there}`).outcome()).toEqual(
      draw('repetition'),
    );
  });

  test('positions with different castling rights differ', () => {
    const fen = arrange('hdc', 'Ke1-IV Rh1-IV ke8-IV qa7-I', 'w K - 0 1');
    const there = 'Rh2-IV Kd8-IV Rh1-IV Ke8-IV';
    expect(play('hdc', fen, `${there} ${there}`).outcome()).toBeUndefined();
    expect(play('hdc', fen, `${there} ${there} Rh2-IV`).outcome()).toEqual(draw('repetition'));
  });

  const kingsShuffle = 'Kd5-I Kd8-IV Ke5-I Ke8-IV';

  test('a legal en passant capture makes a position differ', () => {
    const fen = arrange('hdc', 'Ke5-I Pe5-III ke8-IV pe7-IV', 'b - - 0 1');
    expect(play('hdc', fen, 'e5-IV').fen()).toContain(' w - e6-IV ');
    expect(play('hdc', fen, `e5-IV ${kingsShuffle} ${kingsShuffle}`).outcome()).toBeUndefined();
  });

  test('a pinned en passant capture does not, whether played or loaded', () => {
    const before = arrange('hdc', 'Ke5-I Pe5-III ke8-IV pe7-IV re5-VIII', 'b - - 0 1');
    const played = play('hdc', before, 'e5-IV');
    expect(played.fen()).toContain(' w - - ');
    expect(() => played.play('e5-IIIxe6-IV')).toThrow('leaves the king in check from e5-VIII');

    const loaded = played.fen().replace(' w - - ', ' w - e6-IV ');
    expect(play('hdc', loaded).fen()).toBe(played.fen());
    expect(play('hdc', before, `e5-IV ${kingsShuffle} ${kingsShuffle}`).outcome()).toEqual(
      draw('repetition'),
    );
    expect(play('hdc', loaded, `${kingsShuffle} ${kingsShuffle}`).outcome()).toEqual(
      draw('repetition'),
    );
  });

  test('the library may play on past it', () => {
    const game = play('raumschach', undefined, `${shuffle} ${shuffle} Aa3`);
    expect(game.outcome()).toBeUndefined();
  });
});

describe('fifty moves', () => {
  const at = (halfmoves) =>
    arrange('raumschach', 'kAa1 KCc3 QBb5 PAe2 nEe5', `w - - ${halfmoves} 80`);

  test('draw with the hundredth quiet ply', () => {
    expect(play('raumschach', at(98), 'QBb5-Bb4').outcome()).toBeUndefined();
    expect(play('raumschach', at(99), 'QBb5-Bb4').outcome()).toEqual(draw('fifty-moves'));
  });

  test('a pawn move or a capture starts the count again', () => {
    expect(play('raumschach', at(99), 'Ae3').fen()).toMatch(/ 0 80$/);
    expect(play('raumschach', at(99), 'QxEe5').fen()).toMatch(/ 0 80$/);
  });

  test('mate on the fiftieth move wins', () => {
    const game = play('raumschach', at(99), 'QBb5-Bb2');
    expect(game.fen()).toMatch(/ 100 80$/);
    expect(game.outcome()).toEqual({ winner: 'white', reason: 'checkmate' });
  });
});

describe('dead positions', () => {
  const kings = {
    raumschach: 'KAa1 kEe5',
    'raumschach-classic': 'KAa1 kEe5',
    hdc: 'Ka1-I kh8-VIII',
  };
  const outcomeWith = (variant, pieces) =>
    play(variant, arrange(variant, `${kings[variant]} ${pieces}`.trim())).outcome();

  test.each([
    ['raumschach', ''],
    ['raumschach', 'RAb3'],
    ['raumschach', 'BAb3'],
    ['raumschach', 'nEb3'],
    ['raumschach', 'UAb3'],
    ['raumschach', 'UAb3 RAb4'],
    ['raumschach', 'BAb3 UAb4'],
    ['raumschach-classic', 'uEb3 nEb4'],
    ['raumschach-classic', 'UAb3 UAb4'],
    ['raumschach', 'BAb3 BAc4'],
    ['raumschach-classic', 'bEb3 bDb4'],
    ['raumschach', 'BAb3 bEb4'],
    ['raumschach-classic', 'RAb3 nEb4'],
    ['raumschach', 'PCb3'],
    ['raumschach', 'pBb3'],
    ['hdc', ''],
    ['hdc', 'Db4-II'],
    ['hdc', 'rb4-II'],
    ['hdc', 'Bb4-II'],
    ['hdc', 'Nb4-II'],
  ])('%s with "%s" is dead', (variant, pieces) => {
    expect(outcomeWith(variant, pieces)).toEqual(draw('dead-position'));
  });

  test.each([
    ['raumschach', 'QAb3'],
    ['raumschach', 'NAb3 NAb4'],
    ['raumschach', 'RAb3 BAb4'],
    ['raumschach', 'UAb3 UAb4 UAc4'],
    ['raumschach', 'PBb3'],
    ['raumschach', 'PCb3 PCc3'],
    ['raumschach', 'BAb3 BAb4'],
    ['raumschach', 'QAb3 uEb4'],
    ['raumschach', 'BAb3 pEb4'],
    ['raumschach', 'BAb3 bEb4 uEc4'],
    ['raumschach-classic', 'PCb3'],
    ['hdc', 'Qb4-II'],
    ['hdc', 'Pb4-II'],
    ['hdc', 'Nb4-II Nb5-II'],
  ])('%s with "%s" is not', (variant, pieces) => {
    expect(outcomeWith(variant, pieces)).toBeUndefined();
  });

  test('in a rule set from a file, only king against king is dead', () => {
    const outcome = (pieces) => play(SMALL_CUBE, arrange(SMALL_CUBE, pieces)).outcome();
    expect(outcome('KAa1 kDd4')).toEqual(draw('dead-position'));
    expect(outcome('KAa1 kDd4 UAb1')).toBeUndefined();
  });

  test('the step that ends the last pawn’s chance ends the game', () => {
    const game = play('raumschach', arrange('raumschach', 'KAa1 kEe5 PBb3'), 'Bb3-Cb3');
    expect(game.outcome()).toEqual(draw('dead-position'));
  });
});

describe('endings that the board does not show', () => {
  test('resignation and agreement', () => {
    expect(new Game().resign('white')).toEqual({ winner: 'black', reason: 'resignation' });
    expect(new Game().agreeDraw()).toEqual(draw('agreement'));
  });

  test('running out of time loses, unless the opponent could never mate', () => {
    const againstUnicorn = arrange('raumschach', 'KAa1 QAb3 kEe5 uEb4');
    expect(play('raumschach', againstUnicorn).timeout('white')).toEqual(draw('timeout'));
    expect(play('raumschach', againstUnicorn).timeout('black').winner).toBe('white');
    const fen = arrange('raumschach', 'KAa1 QAb3 kEe5');
    expect(play('raumschach', fen).timeout('black')).toEqual({
      winner: 'white',
      reason: 'timeout',
    });
    expect(play('raumschach', fen).timeout('white')).toEqual(draw('timeout'));
  });
});
