import { type Cell, fileOf, levelOf, rankOf } from '../../rules/cell.ts';
import { DIRECTIONS, firstOf } from '../../rules/geometry.ts';
import { BORDER, KING, makePiece, roleOf, type SideCode, sideBit } from '../../rules/piece.ts';
import { listStart, officerList, pawnList } from '../../rules/placement.ts';
import type { Position } from '../../rules/position.ts';
import { CHECK, type Field, type Guards, GuardTable, type Man, manOf } from './guards.ts';

/** With more moves than this, nearly any army can weave a net, and asking only costs time. */
const MOST_MOVES = 2;
const ROW = MOST_MOVES + 1;

function kingSteps(from: Cell, to: Cell): number {
  return Math.max(
    Math.abs(fileOf(from) - fileOf(to)),
    Math.abs(rankOf(from) - rankOf(to)),
    Math.abs(levelOf(from) - levelOf(to)),
  );
}

/**
 * Rules out positions from which a king cannot be caught in time. Wherever it ends, each cell
 * around it must be guarded by the hunters or filled by one of its own men. That is tested as if
 * nothing stood in anybody's way, so a "no" is certain, and a "yes" is left to the search.
 */
export class Net {
  private readonly table: GuardTable;
  private readonly men: Man[] = [];
  private menCount = 0;
  /** By `ROW * man + moves`: its guards, and all that it and the men after it might guard. */
  private readonly guards: Guards[] = [];
  private readonly unions: Field[] = [];
  /** How many cells the king's own men can still fill. */
  private blocks = 0;
  /** By the king's cell and its moves: the cells that it might end on. */
  private readonly ends: Cell[][][] = [];

  constructor(
    private readonly position: Position,
    private readonly hunter: SideCode,
    private readonly needsCheck: boolean,
  ) {
    this.table = new GuardTable(position.tables, hunter, MOST_MOVES);
  }

  mayClose(hunterMoves: number, preyMoves: number): boolean {
    const { position } = this;
    // Castling moves two men, and a king by two cells.
    if (hunterMoves > MOST_MOVES || position.castlingRights !== 0) return true;
    this.listMen();
    const prey = this.hunter ^ 1;
    const king = position.king(prey);
    const helpers = position.officerCount(prey) + position.pawnCount(prey);
    for (const end of this.endsOf(king, preyMoves)) {
      this.blocks = Math.min(helpers, preyMoves - kingSteps(king, end));
      if (this.mayCloseOn(end, hunterMoves)) return true;
    }
    return false;
  }

  private endsOf(king: Cell, moves: number): Cell[] {
    this.ends[moves] ??= [];
    const ends = this.ends[moves];
    ends[king] ??= this.position.tables.cells.filter((cell) => kingSteps(king, cell) <= moves);
    return ends[king];
  }

  private listMen(): void {
    this.men[0] = manOf(KING, this.position.king(this.hunter));
    this.menCount = 1;
    this.addMen(officerList(this.hunter));
    this.addMen(pawnList(this.hunter));
  }

  private addMen(list: number): void {
    const { board, lists, listEnds } = this.position;
    for (let slot = listStart(list); slot < listEnds[list]; slot++)
      this.men[this.menCount++] = manOf(roleOf(board[lists[slot]]), lists[slot]);
  }

  private mayCloseOn(king: Cell, moves: number): boolean {
    const { guards, unions, men, menCount, table } = this;
    for (let spent = 0; spent <= moves; spent++) unions[ROW * menCount + spent] = 0;
    for (let man = menCount - 1; man >= 0; man--) {
      let own = 0;
      for (let spent = 0; spent <= moves; spent++) {
        const index = ROW * man + spent;
        guards[index] = table.guards(men[man], spent, king);
        own |= guards[index].union;
        unions[index] = own | unions[index + ROW];
      }
    }
    return this.canGuard(this.openField(king), 0, moves);
  }

  /** The cells around `king` that none of its own men fills yet. */
  private openField(king: Cell): Field {
    const { board, tables } = this.position;
    const prey = this.hunter ^ 1;
    let open = this.needsCheck ? CHECK : 0;
    for (let steps = tables.directionsFrom[king]; steps !== 0; steps &= steps - 1) {
      const direction = firstOf(steps);
      const piece = board[king + DIRECTIONS[direction]];
      if ((piece & BORDER) !== sideBit(prey) || piece === makePiece(prey, KING))
        open |= 1 << direction;
    }
    return open;
  }

  /** Whether the men from `man` on, sharing `moves` moves, can guard enough of `open`. */
  private canGuard(open: Field, man: number, moves: number): boolean {
    if (!this.canFill(open & ~this.unions[ROW * man + moves])) return false;
    if (moves === 0 || man === this.menCount) return true;
    if (this.canGuard(open & ~this.guards[ROW * man].union, man + 1, moves)) return true;
    for (let spent = 1; spent <= moves; spent++) {
      const { choices } = this.guards[ROW * man + spent];
      for (let index = 0; index < choices.length; index++)
        if (this.canGuard(open & ~choices[index], man + 1, moves - spent)) return true;
    }
    return false;
  }

  private canFill(open: Field): boolean {
    if (open & CHECK) return false;
    let left = open;
    for (let block = 0; block < this.blocks && left !== 0; block++) left &= left - 1;
    return left === 0;
  }
}
