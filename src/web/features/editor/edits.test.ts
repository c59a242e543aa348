import { describe, expect, it } from 'vitest';
import { Snapshot } from '../../../game/snapshot.ts';
import { MENAGERIE } from '../../../notation/testing/rule-sets.ts';
import { VARIANTS } from '../../../variants/built-in.ts';
import {
  changeVariant,
  enPassantOptions,
  movePiece,
  placePiece,
  readPosition,
  removePiece,
  toggleCastling,
} from './edits.ts';

const hdc = Snapshot.fromFen('hdc');
const raumschach = Snapshot.fromFen('raumschach');

describe('editing a position', () => {
  it('moves a king that is placed again', () => {
    const edited = placePiece(raumschach, 'Cc3', { side: 'white', role: 'king' });
    expect([edited.king('white'), edited.king('black')]).toEqual(['Cc3', 'Ec5']);
    expect(edited.pieces.has('Ac1')).toBe(false);
  });

  it('drops just the castling rights that lose a piece', () => {
    expect(removePiece(hdc, 'e1-I').castling).toBe('KQUkqlu');
    expect(movePiece(hdc, 'e8-IV', 'e5-IV').castling).toBe('KQLU');
    expect(toggleCastling(toggleCastling(hdc, 'K'), 'u').castling).toBe('QLUkql');
    expect(toggleCastling(removePiece(hdc, 'e1-I'), 'L').error().details.reason).toBe(
      'castling-without-pieces',
    );
  });

  it('offers en passant only where it can be played, also from another layer', () => {
    const stepped = movePiece(hdc, 'd7-IV', 'd5-IV');
    expect(enPassantOptions(stepped)).toEqual([]);
    const beside = movePiece(stepped, 'd2-V', 'd5-V');
    expect(enPassantOptions(beside)).toEqual(['d6-IV']);
    expect(enPassantOptions(beside.with({ turn: 'black' }))).toEqual([]);

    const set = beside.with({ enPassant: 'd6-IV' });
    expect(removePiece(set, 'a2-I').enPassant).toBe('d6-IV');
    expect(removePiece(set, 'd5-V').enPassant).toBe('-');
  });

  it('carries an arranged position to the other Raumschach, but not the start', () => {
    const arranged = removePiece(raumschach, 'Aa2');
    expect(changeVariant(arranged, VARIANTS['raumschach-classic']).fen()).toBe(arranged.fen());
    expect(changeVariant(raumschach, VARIANTS['raumschach-classic']).fen()).toBe(
      VARIANTS['raumschach-classic'].start,
    );
    expect(changeVariant(arranged, VARIANTS.hdc).fen()).toBe(VARIANTS.hdc.start);
  });

  it('reads a position string as people paste it', () => {
    const { start } = VARIANTS.raumschach;
    const [placement] = start.split(' ');
    for (const text of [
      `[FEN "${start}"]`,
      `“${start}”\n`,
      start.replaceAll('|', '|\n'),
      placement,
    ])
      expect(readPosition(text, raumschach, 'fen').fen()).toBe(start);
    expect(readPosition(VARIANTS.hdc.start, raumschach, 'fen').variant.id).toBe('hdc');
    expect(() => readPosition('8/8 w', raumschach, 'fen')).toThrow('levels');
  });

  it('reads a list of men, in the rule set and with the turn that the board has', () => {
    const board = Snapshot.empty(MENAGERIE).with({ turn: 'black' });
    const read = readPosition('Weiß: KAa1, GBb2; Schwarz: KCc3', board, 'men');
    expect([read.variant, read.turn, read.pieces.size]).toEqual([MENAGERIE, 'black', 3]);
    expect(readPosition(read.fen(), board, 'men').fen()).toBe(read.fen());
    expect(() => readPosition('KAa1', board, 'men')).toThrow('"White" or "Black"');
  });
});
