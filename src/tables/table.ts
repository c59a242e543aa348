import { BLACK, EMPTY, type PieceCode, type SideCode, WHITE } from '../rules/piece.ts';
import { type Code, ILLEGAL } from './codes.ts';
import { KING_COUNT, type Layout, NO_INDEX } from './layout.ts';
import { isSwapped, type Material, swapSide } from './material.ts';

/** The exact value of every position of one ending. */
export interface Table {
  readonly layout: Layout;
  /** By the side to move, then by index. */
  readonly codes: readonly Uint8Array[];
}

/** A table for men that are listed in some other order, or with the colours the other way round. */
export class TableView {
  private readonly isSwapped: boolean;
  /** By the table's man: which of the listed men it is. */
  private readonly sources: Int32Array;
  private readonly spots: Int32Array;

  /** `men` follow the two kings, and may have `EMPTY` gaps. */
  constructor(
    private readonly table: Table,
    men: Material,
  ) {
    this.isSwapped = isSwapped(men.filter((piece) => piece !== EMPTY));
    const left: PieceCode[] = [...men];
    const others = table.layout.material.map((piece) => {
      const source = left.indexOf(this.isSwapped ? swapSide(piece) : piece);
      left[source] = EMPTY;
      return KING_COUNT + source;
    });
    const kings = this.isSwapped ? [BLACK, WHITE] : [WHITE, BLACK];
    this.sources = Int32Array.from([...kings, ...others]);
    this.spots = new Int32Array(this.sources.length);
  }

  codeOf(turn: SideCode, listed: Int32Array): Code {
    const { sources, spots, isSwapped } = this;
    const { layout, codes } = this.table;
    for (let man = 0; man < sources.length; man++) {
      const spot = listed[sources[man]];
      spots[man] = isSwapped ? layout.grid.mirror[spot] : spot;
    }
    const index = layout.indexOf(spots);
    return index === NO_INDEX ? ILLEGAL : codes[isSwapped ? turn ^ 1 : turn][index];
  }
}
