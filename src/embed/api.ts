import type { Move } from '../game/move.ts';
import type { RuleFile } from '../rules/rule-file.ts';
import type { Variant } from '../rules/variant.ts';

/** An arrow, or without `to` a circle. */
export interface ViewerShape {
  readonly from: string;
  readonly to?: string;
  readonly brush?: 'green' | 'red' | 'blue' | 'yellow';
}

export interface ViewerEvents {
  /** The visitor has made a move. */
  move: CustomEvent<Move>;
  /** Another position is on the board. */
  position: CustomEvent<{ readonly fen: string; readonly ply: number }>;
  /** The visitor has solved a chapter, or one twin of its problem. Both count from zero. */
  solved: CustomEvent<{
    readonly chapter: number;
    readonly part: number;
    readonly moves: readonly string[];
  }>;
  ready: CustomEvent<null>;
  failure: CustomEvent<{ readonly message: string }>;
}

/** `<triagonal-viewer>`. Each property that is a string or null mirrors its attribute. */
export interface TriagonalViewer extends HTMLElement {
  /** A built-in rule set's id, or a rule file's JSON. */
  get variant(): string | null;
  /** Also takes a parsed rule file, or a value from `defineVariant`. */
  set variant(value: string | RuleFile | Variant | null);
  /** A position string, or a list of men. */
  fen: string | null;
  moves: string | null;
  /** The address of a game file. */
  src: string | null;
  /** With it, the position is a problem to solve. */
  stipulation: string | null;
  /** `auto`, `flat`, `stack` or `cube`. */
  view: string | null;
  /** `white` or `black`. */
  orientation: string | null;
  /** `both`, `white`, `black` or `none`. */
  movable: string | null;
  /** Which game of a file is shown, from zero. */
  chapter: number;
  /** How many half-moves into the present line the board is. */
  ply: number;
  shapes: readonly ViewerShape[];
  /** The position string of what is on the board, once something is. */
  readonly position: string | undefined;
  /** Makes a move, written in any readable form. Throws if it is not legal. */
  play(move: string): Move;
  addEventListener<Type extends keyof ViewerEvents>(
    type: Type,
    listener: (event: ViewerEvents[Type]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(...parameters: Parameters<HTMLElement['addEventListener']>): void;
}

declare global {
  interface HTMLElementTagNameMap {
    'triagonal-viewer': TriagonalViewer;
  }
}
