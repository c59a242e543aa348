// A table counts plies to mate. Where the 50-move rule might come first, a second one counts them
// to the next capture, pawn move or mate on the way to the win (distance to zeroing).
import type { MoveCode } from '../rules/move.ts';
import { FIFTY_MOVES_IN_PLIES } from '../rules/outcome.ts';
import { PAWN, roleOf, type SideCode } from '../rules/piece.ts';
import type { Position } from '../rules/position.ts';
import {
  type Code,
  codeBefore,
  comesInTime,
  DRAW,
  ILLEGAL,
  isLoss,
  isWin,
  MATED,
} from './codes.ts';
import { NO_CONVERSION } from './conversions.ts';
import { isSwapped, materialOf } from './material.ts';
import { Retrograde } from './retrograde.ts';
import type { Table } from './table.ts';
import { Tablebase } from './tablebase.ts';

type OnProgress = (share: number) => void;

class Zeroing extends Retrograde {
  constructor(
    private readonly solved: Table,
    tablebase: Tablebase,
    /** The side that would be to move when the fifty moves are up. */
    private readonly lastToMove: SideCode,
    onProgress: OnProgress,
  ) {
    super(solved.layout, (men) => tablebase.tableOf(men) as Table, onProgress);
    this.movers = this.men.armies.map((army) => army.filter((man) => !this.isPawn(man)));
  }

  protected override conversionOf(side: SideCode, index: number): Code {
    const known = this.solved.codes[side][index];
    if (known === DRAW || known === MATED) return known;
    // A loser who has only zeroing moves left is saved if the count is full before it must make one.
    if (isLoss(known)) return side === this.lastToMove ? MATED + 2 : MATED;
    const best = super.conversionOf(side, index);
    const wins = (best !== NO_CONVERSION && isWin(best)) || this.winsByPush(side, index);
    return wins ? codeBefore(MATED) : DRAW;
  }

  private isPawn(man: number): boolean {
    return roleOf(this.layout.pieces[man]) === PAWN;
  }

  private winsByPush(side: SideCode, index: number): boolean {
    const { armies, routes, spots, occupied } = this.men;
    for (const man of armies[side]) {
      if (!this.isPawn(man)) continue;
      const { starts, targets, runEnds } = routes[man].onward;
      for (let step = starts[spots[man]]; step < starts[spots[man] + 1]; ) {
        const to = targets[step];
        step = occupied[to] === 0 ? step + 1 : runEnds[step];
        const reply =
          this.solved.codes[side ^ 1][index + (to - spots[man]) * this.layout.strides[man]];
        if (occupied[to] === 0 && reply !== ILLEGAL && isLoss(reply)) return true;
      }
    }
    return false;
  }
}

/** By the table of mates, then by the side that is last to move. */
const built = new WeakMap<Table, Tablebase[]>();

function zeroingTables(
  tablebase: Tablebase,
  position: Position,
  onProgress: OnProgress,
): Tablebase {
  const material = materialOf(position);
  const solved = tablebase.tableOf(material) as Table;
  const lastToMove = (position.turn ^ position.halfmoves ^ Number(isSwapped(material))) & 1;
  const known = built.get(solved) ?? [];
  built.set(solved, known);
  if (!known[lastToMove]) {
    const zeroing = new Zeroing(solved, tablebase, lastToMove, onProgress);
    zeroing.run();
    known[lastToMove] = new Tablebase(tablebase.variant);
    known[lastToMove].add({ layout: solved.layout, codes: zeroing.codes });
  }
  return known[lastToMove];
}

/** What a move is worth to the side that makes it, with the 50-move rule counted. */
export function codeUnderFiftyMoves(
  tablebase: Tablebase,
  position: Position,
  move: MoveCode,
  onProgress: OnProgress,
): Code {
  const code = tablebase.codeOfMove(position, move) as Code;
  if (position.halfmoves >= FIFTY_MOVES_IN_PLIES) return DRAW;
  position.make(move);
  const isZeroing = position.halfmoves === 0;
  position.unmake();
  if (isZeroing || comesInTime(code, position.halfmoves)) return code;
  const toZeroing = zeroingTables(tablebase, position, onProgress).codeOfMove(position, move);
  return comesInTime(toZeroing as Code, position.halfmoves) ? code : DRAW;
}
