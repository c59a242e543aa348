import { CELL_SPAN, type Cell, NO_CELL } from './cell.ts';
import { DIRECTION_COUNT, deltaOf, isInReach, LINE_STEP } from './geometry.ts';
import { fromOf, type MoveCode, toOf } from './move.ts';
import { EMPTY, makePiece, PAWN, roleOf, type SideCode, sideBit } from './piece.ts';
import { listStart, officerList, type Placement } from './placement.ts';

/** The checks and pins on one king. An instance is reused, so that finding them allocates nothing. */
export class KingThreats {
  checkCount = 0;
  pinCount = 0;
  private king: Cell = NO_CELL;
  private checker: Cell = NO_CELL;
  private readonly pinned = new Int32Array(DIRECTION_COUNT);

  find(placement: Placement, side: SideCode): void {
    const { board, lists } = placement;
    const king = placement.king(side);
    const enemy = side ^ 1;
    this.king = king;
    this.checkCount = 0;
    this.pinCount = 0;

    const end = placement.listEnds[officerList(enemy)];
    for (let slot = listStart(officerList(enemy)); slot < end; slot++) {
      const from = lists[slot];
      if (isInReach(roleOf(board[from]), from, king)) this.traceLine(board, from, side);
    }
    if (placement.pawnCover[enemy * CELL_SPAN + king] !== 0) this.findPawnChecks(placement, enemy);
  }

  /** Whether a move by another piece than the king, and not en passant, leaves the king safe. */
  allows(move: MoveCode): boolean {
    const { king, checker } = this;
    const from = fromOf(move);
    const to = toOf(move);
    const line = LINE_STEP[deltaOf(king, to)];
    if (this.checkCount !== 0 && to !== checker) {
      const blocks = line !== 0 && line === LINE_STEP[deltaOf(to, checker)];
      if (!blocks) return false;
    }
    for (let index = 0; index < this.pinCount; index++) {
      if (this.pinned[index] === from) return line === LINE_STEP[deltaOf(king, from)];
    }
    return true;
  }

  private traceLine(board: Uint8Array, attacker: Cell, side: SideCode): void {
    const step = LINE_STEP[deltaOf(this.king, attacker)];
    let first = attacker;
    if (step !== 0) for (first = this.king + step; board[first] === EMPTY; ) first += step;
    if (first === attacker) {
      this.checkCount++;
      this.checker = attacker;
    } else if ((board[first] & sideBit(side)) !== 0) {
      let second = first + step;
      while (board[second] === EMPTY) second += step;
      if (second === attacker) this.pinned[this.pinCount++] = first;
    }
  }

  private findPawnChecks({ board, tables }: Placement, enemy: SideCode): void {
    const { captures } = tables.pawns[enemy];
    for (let index = 0; index < captures.length; index++) {
      const from = this.king - captures[index];
      if (board[from] !== makePiece(enemy, PAWN)) continue;
      this.checkCount++;
      this.checker = from;
    }
  }
}
