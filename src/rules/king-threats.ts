import { waysTo } from './attacks.ts';
import { CELL_SPAN, type Cell, NO_CELL } from './cell.ts';
import { ANY_LINE, DIRECTION_COUNT, deltaOf, LINE_STEP, liesBetween } from './geometry.ts';
import { fromOf, type MoveCode, toOf } from './move.ts';
import { EMPTY, makePiece, PAWN, roleOf, type SideCode, sideBit } from './piece.ts';
import { listStart, officerList, type Placement } from './placement.ts';

/** The checks and pins on one king. An instance is reused, so that finding them allocates nothing. */
export class KingThreats {
  checkCount = 0;
  pinCount = 0;
  private king: Cell = NO_CELL;
  private checker: Cell = NO_CELL;
  private isCheckBlockable = false;
  private readonly pinned = new Int32Array(DIRECTION_COUNT);
  private readonly pinners = new Int32Array(DIRECTION_COUNT);

  find(placement: Placement, side: SideCode): void {
    const { board, lists } = placement;
    const { movement } = placement.tables;
    const king = placement.king(side);
    const enemy = side ^ 1;
    this.king = king;
    this.checkCount = 0;
    this.pinCount = 0;

    const end = placement.listEnds[officerList(enemy)];
    for (let slot = listStart(officerList(enemy)); slot < end; slot++) {
      const from = lists[slot];
      const ways = waysTo(movement, roleOf(board[from]), from, king);
      // A piece that could both leap and slide there checks, and the cells between do not matter.
      if (ways > ANY_LINE) this.addCheck(from, false);
      else if (ways !== 0) this.traceLine(board, from, side);
    }
    if (placement.pawnCover[enemy * CELL_SPAN + king] !== 0) this.findPawnChecks(placement, enemy);
  }

  /** Whether a move by another piece than the king, and not en passant, leaves the king safe. */
  allows(move: MoveCode): boolean {
    const { king, checker } = this;
    const from = fromOf(move);
    const to = toOf(move);
    if (this.checkCount !== 0 && to !== checker) {
      if (!this.isCheckBlockable || !liesBetween(king, to, checker)) return false;
    }
    for (let index = 0; index < this.pinCount; index++) {
      if (this.pinned[index] !== from) continue;
      return to === this.pinners[index] || liesBetween(king, to, this.pinners[index]);
    }
    return true;
  }

  private addCheck(checker: Cell, isBlockable: boolean): void {
    this.checkCount++;
    this.checker = checker;
    this.isCheckBlockable = isBlockable;
  }

  private traceLine(board: Uint8Array, attacker: Cell, side: SideCode): void {
    const step = LINE_STEP[deltaOf(this.king, attacker)];
    let first = this.king + step;
    while (board[first] === EMPTY) first += step;
    if (first === attacker) {
      this.addCheck(attacker, true);
    } else if ((board[first] & sideBit(side)) !== 0) {
      let second = first + step;
      while (board[second] === EMPTY) second += step;
      if (second !== attacker) return;
      this.pinned[this.pinCount] = first;
      this.pinners[this.pinCount++] = attacker;
    }
  }

  private findPawnChecks({ board, tables }: Placement, enemy: SideCode): void {
    const { captures } = tables.pawns[enemy];
    for (let index = 0; index < captures.length; index++) {
      const from = this.king - captures[index];
      if (board[from] === makePiece(enemy, PAWN)) this.addCheck(from, false);
    }
  }
}
