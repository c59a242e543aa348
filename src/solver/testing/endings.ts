import { parsePosition } from '../../notation/position.ts';
import { type Cell, cellAt, coordinatesOf } from '../../rules/cell.ts';
import {
  BLACK,
  EMPTY,
  encodeRole,
  KING,
  makePiece,
  type PieceCode,
  type Role,
  WHITE,
} from '../../rules/piece.ts';
import type { Position } from '../../rules/position.ts';
import { randomFractions } from '../../rules/random.ts';
import { tablesOf } from '../../rules/tables.ts';
import type { Variant } from '../../rules/variant.ts';
import { ProofTable } from '../proof-table.ts';
import { Prover } from '../prover.ts';
import { runToEnd } from '../task.ts';

export interface Ending {
  readonly variant: Variant;
  /** White's officers, against a bare king. White is to move. */
  readonly force: readonly Role[];
  readonly maxMoves: number;
  /** The share of the positions to solve, drawn at random. All of them, if not given. */
  readonly sample?: number;
}

export interface Census {
  readonly legal: number;
  readonly won: number;
  readonly longest: number;
}

/**
 * Building a new `Position` for each of millions of arrangements would take longer than solving
 * them, so pieces are put on one through its protected methods.
 */
class OpenPosition {
  readonly position: Position;

  constructor(variant: Variant) {
    this.position = parsePosition(variant);
    for (const cell of this.position.toSetup().pieces.keys()) this.#lift(cell);
    this.position.castlingRights = 0;
  }

  withPiece(cell: Cell, piece: PieceCode, visit: () => void): void {
    if (this.position.board[cell] !== EMPTY) return;
    // biome-ignore lint/complexity/useLiteralKeys: it is protected
    this.position['put'](cell, piece);
    visit();
    this.#lift(cell);
  }

  /** Two passes show whether Black is in check, and bring the hash up to date. */
  ifLegal(visit: () => void): void {
    const { position } = this;
    position.pass();
    const legal = !position.inCheck();
    position.pass();
    if (legal) visit();
    position.unpass();
    position.unpass();
  }

  #lift(cell: Cell): void {
    // biome-ignore lint/complexity/useLiteralKeys: it is protected
    this.position['lift'](cell);
  }
}

/** One placing of the two kings for each class under the cube's 48 symmetries, with the class's size. */
function kingPairs(variant: Variant): { black: Cell; white: Cell; weight: number }[] {
  const { cells } = tablesOf(variant);
  const last = variant.size - 1;
  const classes = new Map<string, { black: Cell; white: Cell; weight: number }>();
  for (const black of cells) {
    for (const white of cells) {
      const [b, w] = [coordinatesOf(black), coordinatesOf(white)];
      const axes = (['file', 'rank', 'level'] as const)
        .map((axis) => Math.min(8 * b[axis] + w[axis], 8 * (last - b[axis]) + last - w[axis]))
        .sort((x, y) => x - y);
      const [file, rank, level] = axes;
      const pair = classes.get(axes.join()) ?? {
        black: cellAt({ file: file >> 3, rank: rank >> 3, level: level >> 3 }),
        white: cellAt({ file: file & 7, rank: rank & 7, level: level & 7 }),
        weight: 0,
      };
      pair.weight++;
      classes.set(axes.join(), pair);
    }
  }
  return [...classes.values()];
}

/** Solves every position of a pawnless ending. Like pieces are told apart, which changes no share. */
export function takeCensus({ variant, force, maxMoves, sample = 1 }: Ending): Census {
  const open = new OpenPosition(variant);
  const { position } = open;
  const prover = new Prover(position, new ProofTable(maxMoves > 1 ? 22 : 1), maxMoves);
  const random = randomFractions(1);
  const census = { legal: 0, won: 0, longest: 0 };

  const solve = (weight: number): void => {
    census.legal += weight;
    for (let moves = 1; moves <= maxMoves; moves++) {
      if (!runToEnd(prover.forcesMate(moves))) continue;
      census.won += weight;
      census.longest = Math.max(census.longest, moves);
      return;
    }
  };
  const placeFrom = (index: number, weight: number): void => {
    const piece = makePiece(WHITE, encodeRole(force[index]));
    const isLast = index === force.length - 1;
    const next = (): void =>
      isLast ? open.ifLegal(() => solve(weight)) : placeFrom(index + 1, weight);
    for (const cell of position.tables.cells) {
      if (!isLast || random() < sample) open.withPiece(cell, piece, next);
    }
  };
  for (const { black, white, weight } of kingPairs(variant)) {
    open.withPiece(black, makePiece(BLACK, KING), () =>
      open.withPiece(white, makePiece(WHITE, KING), () => placeFrom(0, weight)),
    );
  }
  return census;
}
