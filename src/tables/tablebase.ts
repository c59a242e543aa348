import type { MoveCode } from '../rules/move.ts';
import { BLACK, PIECE_SPAN, WHITE } from '../rules/piece.ts';
import { listStart, officerList, pawnList } from '../rules/placement.ts';
import type { Position } from '../rules/position.ts';
import type { Variant } from '../rules/variant.ts';
import { type Code, codeBefore } from './codes.ts';
import { countMen, MAX_MEN } from './coverage.ts';
import { type Grid, gridOf } from './grid.ts';
import { KING_COUNT } from './layout.ts';
import { type Material, nameOf } from './material.ts';
import { type Table, TableView } from './table.ts';

const LISTS = [WHITE, BLACK].flatMap((side) => [officerList(side), pawnList(side)]);

/** The tables of one rule set that are in memory. */
export class Tablebase {
  private readonly tables = new Map<string, Table>();
  /** By the men as a position lists them. Null where the table is not here. */
  private readonly views = new Map<number, TableView | null>();
  private readonly grid: Grid;
  private readonly spots = new Int32Array(MAX_MEN);
  private readonly pieces = new Uint8Array(MAX_MEN);

  constructor(readonly variant: Variant) {
    this.grid = gridOf(variant);
  }

  add(table: Table): void {
    this.tables.set(nameOf(this.variant, table.layout.material), table);
    this.views.clear();
  }

  tableOf(material: Material): Table | undefined {
    return this.tables.get(nameOf(this.variant, material));
  }

  /** Frees all but these. */
  keepOnly(materials: readonly Material[]): void {
    const kept = materials.map((material) => nameOf(this.variant, material));
    for (const name of this.tables.keys()) if (!kept.includes(name)) this.tables.delete(name);
    this.views.clear();
  }

  /** Undefined if its table is not here. The search calls this at every node. */
  codeOf(position: Position): Code | undefined {
    if (countMen(position) > MAX_MEN || position.castlingRights !== 0) return undefined;
    const { spots, pieces, grid } = this;
    let count = KING_COUNT;
    let key = 0;
    for (const list of LISTS) {
      for (let slot = listStart(list); slot < position.listEnds[list]; slot++) {
        const cell = position.lists[slot];
        pieces[count] = position.board[cell];
        spots[count++] = grid.spots[cell];
        key = key * PIECE_SPAN + position.board[cell];
      }
    }
    if (!this.views.has(key)) this.views.set(key, this.viewOf(pieces.subarray(KING_COUNT, count)));
    spots[WHITE] = grid.spots[position.king(WHITE)];
    spots[BLACK] = grid.spots[position.king(BLACK)];
    return this.views.get(key)?.codeOf(position.turn, spots);
  }

  /** What a move is worth to the side that makes it. */
  codeOfMove(position: Position, move: MoveCode): Code | undefined {
    position.make(move);
    const after = this.codeOf(position);
    position.unmake();
    return after === undefined ? undefined : codeBefore(after);
  }

  private viewOf(pieces: Uint8Array): TableView | null {
    const table = this.tableOf([...pieces]);
    return table ? new TableView(table, [...pieces]) : null;
  }
}
