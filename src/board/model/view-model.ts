import type { Piece, Side } from '../../rules/piece.ts';
import type { Variant } from '../../rules/variant.ts';
import type { Brush, CellPair, MarkKind } from '../props.ts';

/** A cell that the selected piece can go to. */
export interface Target {
  /** A quiet target is a dot, a capture a frame round the cell. */
  readonly capture: boolean;
  /** The opponent covers it: a hollow diamond for the dot, a broken frame for the capture. */
  readonly covered: boolean;
  /** The king castles onto his own rook, across a single cell. It is framed like a capture. */
  readonly castles?: boolean;
  /** A pawn that goes here promotes. */
  readonly promotes?: boolean;
  /** A pawn that goes here can never promote. */
  readonly endsPromotion: boolean;
  /** A preview cannot be played. Each has its colour in `MARK_COLOURS`. */
  readonly tone: 'move' | 'premove' | 'preview';
}

/** A colour over the whole cell, from `MARK_COLOURS`. */
export type Wash = 'last-move' | 'premove' | 'pending' | 'check' | MarkKind;

export interface CellMarks {
  readonly target?: Target;
  readonly wash?: Wash;
  readonly circle?: Brush;
  /** Of the piece here. Hanging is both attacked and undefended. */
  readonly threat?: 'attacked' | 'undefended' | 'hanging';
  /** A neighbour of the king in check: free, held by its own piece, or covered by `by`. */
  readonly escape?: { readonly kind: 'free' | 'own' | 'covered'; readonly by?: Piece };
  /** Whose pawns promote here. */
  readonly promotion?: Side;
  /** The unicorn's class, an index into `CLASS_COLOURS`. The cell's shade is the bishop's. */
  readonly cellClass?: number;
  /** The piece here is a king to be found at a glance, one that counts, or an unmoved pawn. */
  readonly emphasis?: 'beacon' | 'prominent' | 'receded';
  /** What the last move captured here. */
  readonly captured?: Piece;
}

/** An arrow between the centres of two cells. Views mark each cell that it passes through. */
export interface Line extends CellPair {
  /** Its colour in `MARK_COLOURS`. */
  readonly kind:
    | 'last-move'
    | 'check'
    | 'premove'
    | 'pending'
    | 'attack'
    | 'defence'
    | 'path'
    | Brush;
  /** Thickness and strength, from 0 to 1. */
  readonly weight: number;
}

/** All that a view draws. It holds no rules. Parts that have not changed keep their identity. */
export interface ViewModel {
  readonly variant: Variant;
  readonly orientation: Side;
  readonly pieces: ReadonlyMap<string, Piece>;
  /** Only cells that have any. */
  readonly marks: ReadonlyMap<string, CellMarks>;
  readonly lines: readonly Line[];
  readonly selected: string | undefined;
  /** Under the pointer or the keyboard's cursor, in any view. Views mark its column too. */
  readonly hovered: string | undefined;
  /** The level to bring out while the rest fade. */
  readonly focusLevel: number | undefined;
  /**
   * How `pieces` came from those before: the piece now on `to` slides in from `from`. A new array
   * for each change of position; empty when nothing should animate, as under reduced motion.
   */
  readonly motions: readonly CellPair[];
  readonly reducedMotion: boolean;
  /** The cell to bring into view. A new object each time that it should be brought up again. */
  readonly attention: { readonly cell: string } | undefined;
  /** The cells that matter to the caller. */
  readonly focus: readonly string[];
  readonly showsNeighbours: boolean;
}

/** How a cell was chosen. */
export interface Input {
  readonly touch?: boolean;
  /** The finger may have meant another cell. */
  readonly unsure?: boolean;
}

/** All that a view reports. The functions keep their identity. */
export interface ViewEvents {
  /** A click or tap on a cell, or on none. */
  readonly onCellClick: (cell: string | undefined, input?: Input) => void;
  readonly onHover: (cell: string | undefined) => void;
  readonly onFocusLevel: (level: number | undefined) => void;
  /** The user drew an arrow, or a circle if both cells are the same. */
  readonly onDraw: (from: string, to: string, brush?: Brush) => void;
}

/** What a view can do with a piece, beyond clicking it. */
export interface Handling {
  /** A finger that just misses a target or a piece counts as on it, unless any cell will do. */
  readonly forgivesMisses: boolean;
  readonly canDrag: (cell: string) => boolean;
  readonly onGrab: (cell: string) => void;
  /** With no cell, the piece was let go off the board. */
  readonly onDrop: (cell: string | undefined, input: Input) => void;
  readonly onDelete: (cell: string) => void;
  /** The user pulled at a piece that cannot be dragged. */
  readonly onRefusedDrag: () => void;
}

/** The props of a view, which fills its parent. */
export interface ViewProps {
  readonly model: ViewModel;
  readonly events: ViewEvents;
  readonly handling: Handling;
}
