import { type Cell, cellAt, NO_CELL } from '../rules/cell.ts';
import type { Piece } from '../rules/piece.ts';
import type { Setup } from '../rules/setup.ts';
import { tablesOf } from '../rules/tables.ts';
import type { Variant } from '../rules/variant.ts';
import { axisNames, findCell, writeCell } from './cells.ts';
import { excerpt, type FenFault, TriagonalError } from './error.ts';
import { pieceLetter, pieceOfLetter } from './letters.ts';

/** A full board of 512 pieces takes about 610 characters. */
const MAX_FEN_LENGTH = 2000;

function refuse(reason: FenFault, input: string, cause: string): never {
  throw new TriagonalError('invalid-fen', `Invalid position string: ${cause}`, {
    reason,
    input: excerpt(input),
  });
}

function parseRank(variant: Variant, text: string, where: string): (Piece | undefined)[] {
  const contents = [...text].flatMap((symbol) => {
    if (symbol >= '1' && symbol <= '9') return new Array<undefined>(Number(symbol)).fill(undefined);
    return (
      pieceOfLetter(variant, symbol) ??
      refuse('piece', symbol, `"${excerpt(symbol)}" on ${where} is not a piece`)
    );
  });
  if (contents.length !== variant.files) {
    refuse(
      'size',
      text,
      `${where} has ${contents.length} cells, but ${variant.name} has ${variant.files}`,
    );
  }
  return contents;
}

function parsePlacement(variant: Variant, text: string): Map<Cell, Piece> {
  const { name } = variant;
  const levels = text.split('|').reverse();
  if (levels.length !== variant.levels)
    refuse('size', text, `${name} has ${variant.levels} levels, not ${levels.length}`);
  const levelNames = axisNames(variant, 'level');
  const pieces = new Map<Cell, Piece>();
  levels.forEach((levelText, level) => {
    const ranks = levelText.split('/').reverse();
    if (ranks.length !== variant.ranks) {
      refuse(
        'size',
        levelText,
        `level ${levelNames[level]} has ${ranks.length} ranks, but ${name} has ${variant.ranks}`,
      );
    }
    ranks.forEach((rankText, rank) => {
      parseRank(variant, rankText, `rank ${rank + 1} of level ${levelNames[level]}`).forEach(
        (piece, file) => {
          if (piece) pieces.set(cellAt({ file, rank, level }), piece);
        },
      );
    });
  });
  return pieces;
}

/** Letters such as `KQlu`, or `-`, as the bits of the variant's castlings. */
export function parseCastlingRights(variant: Variant, text: string): number {
  let rights = 0;
  for (const letter of text === '-' ? '' : text) {
    const castling = tablesOf(variant).castlings.find(({ right }) => right === letter);
    if (!castling)
      refuse('castling', text, `"${excerpt(letter)}" is not a castling right in ${variant.name}`);
    if (rights & castling.bit)
      refuse('castling', text, `the castling right "${letter}" is given twice`);
    rights |= castling.bit;
  }
  return rights;
}

export function writeCastlingRights(variant: Variant, rights: number): string {
  const held = tablesOf(variant).castlings.filter(({ bit }) => rights & bit);
  return held.map(({ right }) => right).join('') || '-';
}

function parseEnPassant(variant: Variant, text: string): Cell {
  if (text === '-') return NO_CELL;
  return (
    findCell(variant, text) ??
    refuse('en-passant', text, `the en passant field "${excerpt(text)}" is not a cell`)
  );
}

function parseCounter(text: string, name: string): number {
  if (/^\d{1,9}$/.test(text)) return Number(text);
  return refuse(
    'counter',
    text,
    `the ${name} "${excerpt(text)}" is not a whole number from 0 to 999999999`,
  );
}

/** Reads the syntax only; `parsePosition` also checks that the position is legal. */
export function parseFen(variant: Variant, fen: string): Setup {
  if (typeof fen !== 'string') refuse('fields', fen, 'it is not text');
  if (fen.length > MAX_FEN_LENGTH)
    refuse('size', fen, `it is longer than ${MAX_FEN_LENGTH} characters`);
  const fields = fen.trim().split(/\s+/);
  if (fields.length < 4 || fields.length > 6) {
    refuse(
      'fields',
      fen,
      'it needs a placement, a side to move, castling rights and an en passant cell, then at most two counters',
    );
  }
  const [placement, turn, castling, enPassant, halfmoves = '0', moveNumber = '1'] = fields;
  const pieces = parsePlacement(variant, placement);
  if (turn !== 'w' && turn !== 'b')
    refuse('turn', turn, `the side to move is "${excerpt(turn)}", not "w" or "b"`);
  return {
    variant,
    pieces,
    turn: turn === 'w' ? 'white' : 'black',
    castlingRights: parseCastlingRights(variant, castling),
    enPassant: parseEnPassant(variant, enPassant),
    halfmoves: parseCounter(halfmoves, 'halfmove clock'),
    // Some programs count the moves from 0.
    moveNumber: parseCounter(moveNumber, 'move number') || 1,
  };
}

function writePlacement({ variant, pieces }: Setup): string {
  const ascending = (length: number): number[] => Array.from({ length }, (_, index) => index);
  const ranks = ascending(variant.ranks).reverse();
  const writeRank = (rank: number, level: number): string =>
    ascending(variant.files)
      .map((file) => {
        const piece = pieces.get(cellAt({ file, rank, level }));
        return piece ? pieceLetter(variant, piece) : ' ';
      })
      .join('')
      .replace(/ +/g, (gap) => String(gap.length));
  return ascending(variant.levels)
    .reverse()
    .map((level) => ranks.map((rank) => writeRank(rank, level)).join('/'))
    .join('|');
}

export function writeFen(setup: Setup): string {
  const { variant, enPassant } = setup;
  return [
    writePlacement(setup),
    setup.turn === 'white' ? 'w' : 'b',
    writeCastlingRights(variant, setup.castlingRights),
    enPassant === NO_CELL ? '-' : writeCell(variant, enPassant),
    setup.halfmoves,
    setup.moveNumber,
  ].join(' ');
}
