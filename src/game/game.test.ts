import { describe, expect, test } from 'vitest';
import { fenOf, refusalOf } from '../notation/testing/helpers.ts';
import { VARIANTS } from '../variants/built-in.ts';
import { Game } from './game.ts';
import { movesOf, played, treeOf } from './testing/helpers.ts';

const MATE = 'Aa3 NEb5-Cb4 Ac3 NCb4-Ab3';
const SHUFFLE = 'NAb1-Cb2 NEb5-Cb4 NCb2-Ab1 NCb4-Eb5';

test('a new game is Raumschach at its start', () => {
  const game = new Game();
  expect([game.variant, game.fen(), game.turn(), game.moveNumber()]).toEqual([
    'raumschach',
    VARIANTS.raumschach.start,
    'white',
    1,
  ]);
  expect([game.inCheck(), game.outcome(), game.undo(), game.redo()]).toEqual([
    false,
    undefined,
    undefined,
    undefined,
  ]);
});

test.each(['chess', 'HDC', 'constructor', '', null])('%j is no variant', (id) => {
  expect(refusalOf(() => new Game(id))).toMatchObject({
    code: 'unknown-variant',
    details: { candidates: ['raumschach', 'raumschach-classic', 'hdc'] },
  });
});

test('a move is played from text, from a listed move or from its cells', () => {
  const move = {
    uci: 'e2-IVe4-IV',
    san: 'e4-IV',
    from: 'e2-IV',
    to: 'e4-IV',
    side: 'white',
    piece: 'pawn',
  };
  expect(new Game('hdc').legalMoves()).toContainEqual(move);
  for (const input of ['e4-IV', move, { from: 'e2-IV', to: 'e4-IV' }])
    expect(new Game('hdc').play(input)).toEqual(move);
});

test('a move tells of its capture, promotion, en passant and castling', () => {
  const pieces = 'Ke1-IV ka8-VIII Re1-I Pe5-V pe5-IV Pg7-II nh8-II';
  const game = new Game('hdc', { fen: fenOf('hdc', pieces, 'w L e6-IV') });
  expect(game.parseMove('e5-Vxe6-IV')).toMatchObject({ captured: 'pawn', enPassant: 'e5-IV' });
  expect(game.parseMove('O-Oz').castling).toEqual({ from: 'e1-I', to: 'e1-III' });
  expect(game.parseMove({ from: 'g7-II', to: 'h8-II', promotion: 'duke' })).toMatchObject({
    captured: 'knight',
    promotion: 'duke',
  });
  expect(game.history()).toEqual([]);
});

test.each([
  ['illegal-move', (game) => game.play('RAb1-Cb2')],
  ['ambiguous-move', (game) => game.play('NAc3')],
  ['unreadable-move', (game) => game.play('castle')],
  ['unreadable-move', (game) => game.play(null)],
  ['unreadable-move', (game) => game.play({})],
  ['invalid-argument', (game) => game.resign('red')],
  ['invalid-argument', (game) => game.timeout('red')],
  ['invalid-argument', (game) => game.end({ reason: 'boredom' })],
  ['invalid-argument', (game) => game.end({ winner: 'red', reason: 'abandoned' })],
  ['invalid-argument', (game) => game.goTo(played('Aa3').current)],
  ['invalid-argument', (game) => game.goTo(undefined)],
  ['invalid-argument', (game) => game.promote(new Game().root)],
  ['invalid-argument', (game) => game.remove(game.root)],
])('bad input %# throws %s and changes nothing', (code, action) => {
  const game = played('Aa3 Ee3');
  const state = () => [game.fen(), game.current.ply, treeOf(game.root)];
  const before = state();
  expect(refusalOf(() => action(game)).code).toBe(code);
  expect(state()).toEqual(before);
});

describe('the tree', () => {
  function branched() {
    const game = played('Aa3 Ee3 Aa4');
    game.undo();
    game.undo();
    game.play('Ed3');
    return game;
  }

  test('keeps the old line when another move is played', () => {
    const game = branched();
    expect(movesOf(game)).toBe('Aa2-Aa3 Ee4-Ee3 Aa3-Aa4');
    expect(game.history().map(({ uci }) => uci)).toEqual(['Aa2Aa3', 'Ed4Ed3']);
  });

  test('does not branch when the same move is played again', () => {
    const game = played('Aa3');
    const node = game.current;
    expect(game.undo().san).toBe('Aa2-Aa3');
    game.play('Aa2Aa3');
    expect(game.current).toBe(node);
    expect(game.root.children).toHaveLength(1);
  });

  test('redoes along the line last visited', () => {
    const game = branched();
    game.goTo(game.root);
    expect([game.redo()?.uci, game.redo()?.uci, game.redo()]).toEqual([
      'Aa2Aa3',
      'Ed4Ed3',
      undefined,
    ]);
  });

  test('goes from one line to another', () => {
    const game = branched();
    game.goTo(game.mainline()[2]);
    expect(game.fen()).toBe(played('Aa3 Ee3 Aa4').fen());
  });

  test('promotes a variation', () => {
    const game = branched();
    game.promote();
    expect(movesOf(game)).toBe('Aa2-Aa3 Ed4-Ed3');
    expect(game.current.parent.children).toHaveLength(2);
  });

  test('steps out of a line that is removed, and forgets it', () => {
    const game = branched();
    const removed = game.current;
    game.remove(removed);
    expect(game.fen()).toBe(played('Aa3').fen());
    expect(game.redo().uci).toBe('Ee4Ee3');
    expect(refusalOf(() => game.goTo(removed)).code).toBe('invalid-argument');
  });
});

describe('endings', () => {
  test('mate leaves no move, and cannot be overruled', () => {
    const game = played(MATE);
    expect([game.outcome(), game.inCheck(), game.legalMoves()]).toEqual([
      { winner: 'black', reason: 'checkmate' },
      true,
      [],
    ]);
    expect(refusalOf(() => game.agreeDraw()).code).toBe('game-over');
  });

  test('a game may be played on past a draw', () => {
    const game = played(`${SHUFFLE} ${SHUFFLE}`);
    expect(game.outcome()).toEqual({ winner: undefined, reason: 'repetition' });
    game.play('Aa3');
    expect(game.outcome()).toBeUndefined();
  });

  test('an ending belongs to its position', () => {
    const game = played('Aa3');
    expect(game.resign()).toEqual({ winner: 'white', reason: 'resignation' });
    game.undo();
    expect(game.outcome()).toBeUndefined();
    game.redo();
    expect(game.outcome()?.reason).toBe('resignation');
  });

  test('running out of time loses, but not to a bare king', () => {
    const fen = fenOf('raumschach', 'KAa1 QAb1 kEe4');
    expect(played('', 'raumschach', fen).timeout('black')).toEqual({
      winner: 'white',
      reason: 'timeout',
    });
    expect(played('', 'raumschach', fen).timeout()).toEqual({
      winner: undefined,
      reason: 'timeout',
    });
  });
});
