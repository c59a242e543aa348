import { expect, test } from 'vitest';
import { fenOf, refusalOf } from '../notation/testing/helpers.ts';
import { Snapshot } from './snapshot.ts';
import { played } from './testing/helpers.ts';

const arranged = (pieces, fields) =>
  Snapshot.fromFen('raumschach', fenOf('raumschach', pieces, fields));

test('a snapshot outlasts later moves, its own included', () => {
  const game = played('Aa3');
  const snapshot = game.snapshot();
  game.play('Ee3');
  expect(snapshot.after('Ee3').fen()).toBe(game.fen());
  expect(snapshot.fen()).toBe(played('Aa3').fen());
  expect(snapshot.legalMoves()).toEqual(played('Aa3').legalMoves());
  expect(snapshot.pieces.get('Aa3')).toEqual({ side: 'white', role: 'pawn' });
});

test('an illegal arrangement can be shown and asked about, but not played', () => {
  const rook = Snapshot.empty('raumschach').with({
    pieces: [['Cc3', { side: 'white', role: 'rook' }]],
  });
  expect(rook.error()?.details.reason).toBe('king-count');
  expect([rook.legalMoves(), rook.king('white'), rook.checkers()]).toEqual([[], undefined, []]);
  expect(rook.reach('Cc3')).toHaveLength(12);
  expect(rook.reach('Aa1')).toEqual([]);
  expect(refusalOf(() => rook.after('RCc4')).code).toBe('illegal-position');
});

test('a change lets the en passant cell lapse and keeps the rest', () => {
  const snapshot = played('e4-IV a6-I e5-IV d5-IV', 'hdc').snapshot();
  expect([snapshot.enPassant, snapshot.castling, snapshot.moveNumber]).toEqual([
    'd6-IV',
    'KQLUkqlu',
    3,
  ]);
  expect(snapshot.with({ turn: 'black', castling: 'Kq' }).fen()).toMatch(/ b Kq - 0 3$/);
  expect(snapshot.with({ enPassant: 'd6-IV' }).fen()).toBe(snapshot.fen());
  expect(refusalOf(() => snapshot.with({ enPassant: 'Aa1' })).code).toBe('invalid-cell');
});

test('it names checkers, and attackers through a vacated cell', () => {
  const snapshot = arranged('KAb1 rAe1 kEe5');
  expect(snapshot.checkers()).toEqual(['Ae1']);
  expect(snapshot.attackers('Aa1', 'black', 'Ab1')).toEqual(['Ae1']);
  expect(snapshot.attackers('Aa1', 'black')).toEqual([]);
});

test('it knows where a pawn promotes, and where it no longer can', () => {
  const prospects = (id) =>
    ['Ba5', 'Ba3', 'Ca3', 'Ea5'].map((cell) => Snapshot.fromFen(id).promotionAt(cell, 'white'));
  expect(prospects('raumschach')).toEqual(['here', 'ahead', 'never', 'never']);
  expect(prospects('raumschach-classic')).toEqual(['ahead', 'ahead', 'ahead', 'here']);
});
