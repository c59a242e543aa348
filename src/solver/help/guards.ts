import { reaches } from '../../rules/attacks.ts';
import { CELL_SPAN, type Cell } from '../../rules/cell.ts';
import { DIRECTION_COUNT, DIRECTIONS } from '../../rules/geometry.ts';
import { BORDER, KING, PAWN, type RoleCode, type SideCode } from '../../rules/piece.ts';
import { DOUBLE_STEPS, PROMOTES, type Tables } from '../../rules/tables.ts';

/** Cells around a king: a bit for each of `DIRECTIONS`, and `CHECK` for the king's own. */
export type Field = number;
export const CHECK: Field = 1 << DIRECTION_COUNT;

/** A role on a cell, as one number. */
export type Man = number;

export function manOf(role: RoleCode, cell: Cell): Man {
  return role * CELL_SPAN + cell;
}

/** What a man can guard of a king's field after some moves. */
export interface Guards {
  /** One for each place that it can go to, but none that another includes. */
  readonly choices: readonly Field[];
  /** All the choices together. */
  readonly union: Field;
}

const NO_GUARDS: Guards = { choices: [], union: 0 };

/**
 * What one side's men could guard on an empty board, where pawns also capture at will. Other men
 * only ever take moves and guards away, so no real position allows more. Filled as it is asked.
 */
export class GuardTable {
  private readonly cellNumbers = new Uint16Array(CELL_SPAN);
  private readonly steps = new Map<Man, Man[]>();
  /** By the man, and then by the moves that it makes and the number of the king's cell. */
  private readonly known: (Guards | undefined)[][];
  /** Most men guard the same as many others, and an 8×8×8 board has room for millions. */
  private readonly distinct = new Map<string, Guards>();

  constructor(
    private readonly tables: Tables,
    private readonly side: SideCode,
    private readonly mostMoves: number,
  ) {
    for (const [number, cell] of tables.cells.entries()) this.cellNumbers[cell] = number;
    this.known = new Array(manOf(KING + 1, 0));
  }

  /** After exactly `moves` moves, with the enemy king on `king`. */
  guards(man: Man, moves: number, king: Cell): Guards {
    const cellCount = this.tables.cells.length;
    this.known[man] ??= new Array((this.mostMoves + 1) * cellCount);
    const row = this.known[man];
    const index = moves * cellCount + this.cellNumbers[king];
    row[index] ??= this.share(this.choicesOf(man, moves, king));
    return row[index];
  }

  private choicesOf(man: Man, moves: number, king: Cell): Field[] {
    if (moves === 0) return this.standing(Math.floor(man / CELL_SPAN), man % CELL_SPAN, king);
    const fields = new Set<Field>();
    for (const next of this.stepsOf(man))
      for (const field of this.guards(next, moves - 1, king).choices) fields.add(field);
    const widest: Field[] = [];
    // A field that includes another is the greater number, so it has come before.
    for (const field of Int32Array.from(fields).sort().reverse())
      if (!widest.some((wider) => (field & ~wider) === 0)) widest.push(field);
    return widest;
  }

  /** No choice at all where the man cannot stand: on the king's cell, or as a king next to it. */
  private standing(role: RoleCode, cell: Cell, king: Cell): Field[] {
    if (cell === king || (role === KING && this.attacks(role, cell, king))) return [];
    let field = this.attacks(role, cell, king) ? CHECK : 0;
    for (let direction = 0; direction < DIRECTION_COUNT; direction++) {
      const flight = king + DIRECTIONS[direction];
      if (this.isOnBoard(flight) && this.attacks(role, cell, flight)) field |= 1 << direction;
    }
    return [field];
  }

  private share(choices: Field[]): Guards {
    if (choices.length === 0) return NO_GUARDS;
    const key = choices.join();
    const guards = this.distinct.get(key) ?? { choices, union: choices.reduce((a, b) => a | b) };
    this.distinct.set(key, guards);
    return guards;
  }

  private stepsOf(man: Man): Man[] {
    const steps =
      this.steps.get(man) ?? this.findSteps(Math.floor(man / CELL_SPAN), man % CELL_SPAN);
    this.steps.set(man, steps);
    return steps;
  }

  private findSteps(role: RoleCode, from: Cell): Man[] {
    const { cells, pawns, promotions } = this.tables;
    if (role !== PAWN)
      return cells.filter((to) => this.attacks(role, from, to)).map((to) => manOf(role, to));
    const { moves, captures, cellTraits } = pawns[this.side];
    const doubleStep = cellTraits[from] & DOUBLE_STEPS ? [2 * moves[0]] : [];
    return [...moves, ...captures, ...doubleStep]
      .map((step) => from + step)
      .filter((to) => this.isOnBoard(to))
      .flatMap((to) =>
        (cellTraits[to] & PROMOTES ? promotions : [PAWN]).map((as) => manOf(as, to)),
      );
  }

  private attacks(role: RoleCode, from: Cell, to: Cell): boolean {
    if (role === PAWN) return this.tables.pawns[this.side].captures.includes(to - from);
    return reaches(this.tables, role, from, to);
  }

  private isOnBoard(cell: Cell): boolean {
    return this.tables.emptyBoard[cell] !== BORDER;
  }
}
