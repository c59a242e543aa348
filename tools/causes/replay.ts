// The checker's own idea of a line. It shares only the rules of play with what it checks.
import { Game } from '../../src/game/game.ts';
import type { Move } from '../../src/game/move.ts';
import { parseCell, writeCell } from '../../src/notation/cells.ts';
import { coordinatesOf } from '../../src/rules/cell.ts';
import type { Piece, Role, Side } from '../../src/rules/piece.ts';
import { tablesOf } from '../../src/rules/tables.ts';
import type { Variant } from '../../src/rules/variant.ts';
import { pieceValue } from '../../src/variants/values.ts';

/** A piece that keeps its identity as it moves and promotes: the cell on which it began. */
export interface Man extends Piece {
  readonly id: string;
}

export type Board = ReadonlyMap<string, Man>;

/** Along how many axes at once each slider moves. */
const AXES: Partial<Record<Role, number[]>> = {
  rook: [1],
  bishop: [2],
  unicorn: [3],
  duke: [1, 2],
  queen: [1, 2, 3],
};

function boardAfter(board: Board, { from, to, promotion, enPassant, castling }: Move): Board {
  const next = new Map(board);
  const shift = (start: string, end: string, role?: Role): void => {
    const man = board.get(start) as Man;
    next.delete(start);
    next.set(end, { ...man, role: role ?? man.role });
  };
  if (enPassant) next.delete(enPassant);
  if (castling) shift(castling.from, castling.to);
  shift(from, to, promotion);
  return next;
}

export class Replay {
  readonly moves: Move[] = [];
  /** Before each move, and after the last. */
  readonly boards: Board[];
  readonly fens: string[];
  readonly #game: Game;

  constructor(
    readonly variant: Variant,
    fen: string,
    line: readonly string[],
  ) {
    const game = new Game(variant, { fen });
    this.#game = game;
    this.fens = [fen];
    this.boards = [new Map([...game.snapshot().pieces].map(([id, man]) => [id, { ...man, id }]))];
    for (const text of line) {
      this.moves.push(game.play(text));
      this.boards.push(boardAfter(this.boards.at(-1) as Board, this.moves.at(-1) as Move));
      this.fens.push(game.fen());
    }
  }

  get cells(): string[] {
    return tablesOf(this.variant).cells.map((cell) => writeCell(this.variant, cell));
  }

  value(role: Role): number {
    return role === 'king' ? Infinity : pieceValue(this.variant, role);
  }

  /** The man that the move at `index` takes. */
  victim(index: number): Man | undefined {
    const move = this.moves[index];
    return move && this.boards[index].get(move.enPassant ?? move.to);
  }

  offset(from: string, to: string): number[] {
    const [a, b] = [from, to].map((cell) => coordinatesOf(parseCell(this.variant, cell)));
    return [b.file - a.file, b.rank - a.rank, b.level - a.level];
  }

  /** Along how many axes a line joins two cells; 0 if none does. */
  axes(from: string, to: string): number {
    const lengths = this.offset(from, to).filter(Boolean).map(Math.abs);
    return new Set(lengths).size === 1 ? lengths.length : 0;
  }

  distance(from: string, to: string): number {
    return Math.max(...this.offset(from, to).map(Math.abs));
  }

  isBetween(from: string, cell: string, to: string): boolean {
    if (!this.axes(from, cell) || !this.axes(cell, to)) return false;
    return (
      `${this.offset(from, cell).map(Math.sign)}` === `${this.offset(cell, to).map(Math.sign)}`
    );
  }

  /** Whether the man on `from` attacks `to`, if the one on `ignored` is thought away. */
  attacks(board: Board, from: string, to: string, ignored?: string): boolean {
    const { role, side } = board.get(from) as Man;
    const offset = this.offset(from, to);
    if (role === 'king') return this.distance(from, to) === 1;
    if (role === 'knight') return offset.map(Math.abs).sort().join() === '0,1,2';
    if (role === 'pawn') {
      const turn = (axis: 'rank' | 'level'): number =>
        side === 'black' && this.variant.mirror.includes(axis) ? -1 : 1;
      return this.variant.pawnCaptures.some(
        ([file, rank, level]) =>
          `${[file, rank * turn('rank'), level * turn('level')]}` === `${offset}`,
      );
    }
    if (!AXES[role]?.includes(this.axes(from, to))) return false;
    return ![...board.keys()].some((cell) => cell !== ignored && this.isBetween(from, cell, to));
  }

  /** The steps that the side's foremost pawn, or the one named, needs after so many plies. */
  runLeft(plies: number, side: Side, id?: string): number {
    const counts = (man: Man | undefined): boolean =>
      man?.side === side && man.id === (id ?? man.id);
    const played = this.moves.slice(0, plies);
    if (played.some(({ promotion, from }, at) => promotion && counts(this.boards[at].get(from))))
      return 0;
    const { ranks, levels, mirror, promotionLevels, pawnMoves } = this.variant;
    const seen = (axis: 'rank' | 'level', at: number, size: number): number =>
      side === 'black' && mirror.includes(axis) ? size - 1 - at : at;
    const run = (rank: number, level: number): number => {
      if (rank >= ranks || level < 0 || level >= levels) return Infinity;
      if (rank === ranks - 1 && promotionLevels.includes(level)) return 0;
      return 1 + Math.min(...pawnMoves.map(([, ahead, up]) => run(rank + ahead, level + up)));
    };
    const runs = [...this.boards[plies]]
      .filter(([, man]) => man.role === 'pawn' && counts(man))
      .map(([cell]) => coordinatesOf(parseCell(this.variant, cell)))
      .map(({ rank, level }) => run(seen('rank', rank, ranks), seen('level', level, levels)));
    return Math.min(...runs);
  }

  /** How much better off in material `side` ends than it began, with the last exchange played out. */
  profit(side: Side): number {
    const last = this.moves.at(-1);
    const start = this.#lead(this.boards[0], side);
    const end = this.boards.at(-1) as Board;
    const isOpen = last && (last.captured || last.promotion);
    return (isOpen ? this.#playedOut(end, last.to, side) : this.#lead(end, side)) - start;
  }

  #lead(board: Board, side: Side): number {
    let lead = 0;
    for (const man of board.values())
      if (man.role !== 'king') lead += (man.side === side ? 1 : -1) * this.value(man.role);
    return lead;
  }

  /** Tries every order of captures on one cell. */
  #playedOut(board: Board, cell: string, side: Side): number {
    const game = this.#game;
    const choose = game.turn() === side ? Math.max : Math.min;
    let best = this.#lead(board, side);
    for (const move of game.legalMoves().filter(({ to }) => to === cell)) {
      game.play(move);
      best = choose(best, this.#playedOut(boardAfter(board, move), cell, side));
      game.undo();
    }
    return best;
  }
}
