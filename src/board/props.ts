import type { Move } from '../game/move.ts';
import type { Snapshot } from '../game/snapshot.ts';
import type { Coordinates } from '../rules/cell.ts';
import type { Piece, Role, Side } from '../rules/piece.ts';

export type Axis = keyof Coordinates;
export type Brush = 'green' | 'red' | 'blue' | 'yellow';

/** An arrow, or without `to` a circle. Cells are ASCII names, here and everywhere on the board. */
export interface Shape {
  readonly from: string;
  readonly to?: string;
  readonly brush?: Brush;
  /** From 0 to 1 (the default): lesser engine lines are drawn thinner and paler. */
  readonly weight?: number;
}

export type MarkKind = 'hint' | 'goal' | 'error';

export interface Mark {
  readonly cell: string;
  readonly kind: MarkKind;
}

export interface CellPair {
  readonly from: string;
  readonly to: string;
}

export type ViewMode = 'flat' | 'stack' | 'cube' | 'both';

/** What a caller fixes of the view. What it leaves out is the user's choice. */
export interface ViewOptions {
  readonly mode?: ViewMode;
  readonly axis?: Axis;
  /** Every slice at one size, or one enlarged beside thumbnails. */
  readonly layout?: 'all' | 'one';
  /**
   * The slices to show, in this order. `index` counts from zero along the axis; one beyond the
   * board is drawn as an empty frame. `caption` is shown beside the slice's own name.
   */
  readonly slices?: readonly { readonly index: number; readonly caption?: string }[];
}

/** Help in reading a position. */
export interface Aids {
  /** Which of the selected piece's targets the opponent covers. */
  readonly covered: boolean;
  /** Selecting a piece that cannot be moved shows its targets. */
  readonly previews: boolean;
  /** Attacked and undefended pieces. */
  readonly threats: boolean;
  /** Who attacks the cell pointed at. */
  readonly attackers: boolean;
  /** The unicorn's four classes of cell, and the bishop's two. */
  readonly classes: boolean;
  /** At check and mate, what covers each of the king's neighbours. */
  readonly escapes: boolean;
  /** Promotion cells, and steps that end a pawn's chance of reaching one. */
  readonly promotion: boolean;
  /** On a large board, pawns that have not moved are small and pale. */
  readonly recede: boolean;
  /** On a large board, an enlarged slice shows the pieces of the two next to it. */
  readonly neighbours: boolean;
}

export interface Premove extends CellPair {
  readonly promotion?: Role;
  /** The position that it was queued in, counted in half-moves. */
  readonly ply: number;
}

/** Free placement, with no rules: for the editor and the handbook. */
export interface Placement {
  /** A piece was dragged, or selected and sent, to another cell. */
  readonly onMove?: (from: string, to: string) => void;
  /** A piece was dragged off the board, or Delete was pressed on it. */
  readonly onRemove?: (cell: string) => void;
}

export interface BoardProps {
  /** Legal or not. Keep its identity between renders, since it caches its legal moves. */
  readonly snapshot: Snapshot;
  /** The side at the bottom. Default: white. */
  readonly orientation?: Side;
  /** If given, the toolbar has a flip button. */
  readonly onFlip?: () => void;
  /** A whole `Move` is named with its capture even if the board never saw the position before. */
  readonly lastMove?: CellPair & Partial<Move>;
  /** Whenever this number changes, the last move is brought into view and played again. */
  readonly replay?: number;
  /** The cells that matter, most important first. They are kept large, but not highlighted. */
  readonly focus?: readonly string[];
  /** Who may move. Default: nobody, though pieces can still be previewed. */
  readonly movable?: Side | 'both' | 'none';
  /** Why nobody may move, which the board says to whoever tries. */
  readonly locked?: 'earlier' | 'over';
  /** A legal move. The board changes only when it is given a new snapshot. */
  readonly onMove?: (move: Move) => void;
  /** Lets the `movable` side queue a move, which goes to `onMove` on its turn if it is legal then. */
  readonly premoves?: boolean;
  /** The premove to begin with, as `onPremove` last gave it. */
  readonly firstPremove?: Premove;
  readonly onPremove?: (premove: Premove | undefined) => void;
  /** A move goes to `onMove` only once the user has confirmed it. */
  readonly confirmMoves?: boolean;

  /** The caller's arrows and circles, such as engine lines or a hint. */
  readonly shapes?: readonly Shape[];
  /** The user's drawings. Without these two the board keeps them itself until the next move. */
  readonly userShapes?: readonly Shape[];
  readonly onUserShapesChange?: (shapes: readonly Shape[]) => void;
  readonly marks?: readonly Mark[];

  /** Replaces `movable` and `onMove`. */
  readonly placement?: Placement;
  /** A click, tap or Enter on a cell. Return true to keep the board from acting on it too. */
  readonly onCellClick?: (cell: string, piece: Piece | undefined) => unknown;
  /** The cell of a piece whose targets are always shown. */
  readonly showTargetsOf?: string;

  readonly view?: ViewOptions;
  /** Overrides the user's choice of aids; `false` switches off all that are not about the rules. */
  readonly aids?: Partial<Aids> | false;
  /** One row with the last move in words, view switches, aids and legend. Default: true. */
  readonly toolbar?: boolean;
  /** Offers typed moves. Default: whenever there is a toolbar and an `onMove`. */
  readonly moveInput?: boolean;
  /** The board's accessible name, where a page has several. */
  readonly label?: string;
  /** The board fills its parent. One of no set height gets a height to suit its width. */
  readonly className?: string;
}
