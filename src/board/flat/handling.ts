/** What the flat view can do with a piece, beyond clicking it. */
export interface Handling {
  readonly canDrag: (cell: string) => boolean;
  readonly onGrab: (cell: string) => void;
  /** With no cell, the piece was let go off the board. */
  readonly onDrop: (cell: string | undefined, touch: boolean) => void;
  readonly onDelete: (cell: string) => void;
}
