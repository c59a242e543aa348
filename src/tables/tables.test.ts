import { describe, expect, it } from 'vitest';
import { readMen } from '../game/men.ts';
import { parsePosition } from '../notation/position.ts';
import { FLAT_CHESS, MENAGERIE, SMALL_CUBE } from '../notation/testing/rule-sets.ts';
import { NO_CELL } from '../rules/cell.ts';
import { legalMoves } from '../rules/movegen.ts';
import { decodePiece, roleOf, SIDES } from '../rules/piece.ts';
import { Position } from '../rules/position.ts';
import { randomFractions } from '../rules/random.ts';
import { tablesOf } from '../rules/tables.ts';
import { VARIANTS } from '../variants/built-in.ts';
import { DRAW, MATED, meritOf } from './codes.ts';
import { whyNoTable } from './coverage.ts';
import { figuresOf } from './figures.ts';
import { armyNamed } from './material.ts';
import { probe } from './probe.ts';
import { provideTables } from './provide.ts';
import { Tablebase } from './tablebase.ts';

const { raumschach, hdc, 'raumschach-classic': classic } = VARIANTS;

const tableOf = (variant, letters) =>
  provideTables(new Tablebase(variant), armyNamed(variant, letters));
const positionOf = (variant, men) => parsePosition(variant, readMen(variant, men).fen());

function randomPosition(variant, material, random) {
  const { cells } = tablesOf(variant);
  const men = [...SIDES.map((side) => ({ side, role: 'king' })), ...material.map(decodePiece)];
  for (;;) {
    const pieces = new Map(men.map((man) => [cells[Math.floor(random() * cells.length)], man]));
    const position = Position.fromSetup({
      variant,
      pieces,
      turn: SIDES[Math.floor(2 * random())],
      castlingRights: 0,
      enPassant: NO_CELL,
      halfmoves: 0,
      moveNumber: 1,
    });
    if (pieces.size === men.length && position instanceof Position) return position;
  }
}

describe('a table', () => {
  it.each([
    ['Q', 10],
    ['R', 16],
  ])('has the known longest mate of ordinary chess for K%s', async (letters, longest) => {
    const figures = figuresOf(await tableOf(FLAT_CHESS, letters));
    expect(figures).toMatchObject({ longest, won: figures.legal });
  });

  it('wins all 1,217,768 positions of king and queen on 5×5×5, in at most 8', async () => {
    expect(figuresOf(await tableOf(raumschach, 'Q'))).toMatchObject({
      legal: 1_217_768,
      won: 1_217_768,
      longest: 8,
    });
  });

  // The tables have a move generator of their own, so the rules' one is an independent referee.
  it.each([
    { variant: FLAT_CHESS, letters: 'p' },
    { variant: classic, letters: 'P' },
    { variant: SMALL_CUBE, letters: 'Rq' },
    { variant: SMALL_CUBE, letters: 'rr' },
    ...MENAGERIE.roles
      .filter((role) => role !== 'king' && role !== 'pawn')
      .map((role) => ({ variant: MENAGERIE, letters: MENAGERIE.pieces[role].letter })),
  ])('gives a position its best move’s value: $variant.id $letters', async (ending) => {
    const { variant, letters } = ending;
    const material = armyNamed(variant, letters);
    const tablebase = new Tablebase(variant);
    await provideTables(tablebase, material);
    const random = randomFractions(material.reduce((sum, piece) => sum + roleOf(piece), 0));
    for (let trial = 0; trial < 1000; trial++) {
      const position = randomPosition(variant, material, random);
      const [best = position.inCheck() ? MATED : DRAW] = legalMoves(position)
        .map((move) => tablebase.codeOfMove(position, move))
        .sort((one, other) => meritOf(other) - meritOf(one));
      expect(tablebase.codeOf(position)).toBe(best);
    }
  });
});

describe('probe', () => {
  it.each([
    [raumschach, 'White KAe1 QDd5, Black KBc3', 'win', 8],
    [classic, 'White KCd4 PDe4, Black KEe4', 'draw', null],
    [FLAT_CHESS, 'White Kc6-I Qb1-I, Black Ka8-I', 'win', 1],
    [FLAT_CHESS, 'White Ka1-I, Black Kc3-I Qb2-I', 'loss', 0],
    [FLAT_CHESS, 'White Ka1-I, Black Kc3-I Qb3-I', 'draw', null],
    [FLAT_CHESS, 'White Ka1-I, Black Kc3-I Qb5-I', 'loss', 1],
  ])('values position %#', async (variant, men, result, mateIn) => {
    const found = await probe(new Tablebase(variant), positionOf(variant, men));
    expect(found).toMatchObject({ result, mateIn });
    expect(found.moves[0] ?? found).toMatchObject({ result, mateIn });
  });

  it('lists every move, the best first', async () => {
    const position = positionOf(FLAT_CHESS, 'White Kc6-I Qb1-I, Black Ka8-I');
    const { moves } = await probe(new Tablebase(FLAT_CHESS), position);
    expect(moves).toHaveLength(legalMoves(position).length);
    expect(moves[0]).toEqual({ move: 'b1-Ib7-I', san: 'Qb7-I#', result: 'win', mateIn: 1 });
    expect(moves.at(-1)).toMatchObject({ result: 'draw', mateIn: null });
  });

  it.each([
    [raumschach, 'White KAa1 RAb1 RAc1 RAd1, Black KEe5', 'table-men'],
    [raumschach, 'White KAa1 RAb1, Black KEe5 PDd4', 'table-size'],
    [hdc, 'White Ka1-I Qb1-I Rc1-I, Black Kh7-II', 'table-size'],
    [FLAT_CHESS, 'White Ke1-I Rh1-I, Black Ke8-I', 'table-castling'],
    [FLAT_CHESS, 'White Ke1-I Pa2-I, Black Ke8-I Pb4-I', 'table-en-passant'],
  ])('refuses position %#, which is beyond the tables', async (variant, men, reason) => {
    const position = positionOf(variant, men);
    expect(whyNoTable(position)).toBe(reason);
    await expect(probe(new Tablebase(variant), position)).rejects.toThrow(/[Tt]able/);
  });
});
