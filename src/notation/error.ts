import type { Role, Side } from '../rules/piece.ts';
import type { RefusalReason } from '../rules/refusal.ts';
import type { SetupFault } from '../rules/setup.ts';
import type { VariantId } from '../rules/variant.ts';

export type ErrorCode =
  | 'unknown-variant'
  | 'invalid-cell'
  | 'invalid-fen'
  | 'illegal-position'
  | 'unreadable-move'
  | 'illegal-move'
  | 'ambiguous-move'
  | 'missing-promotion'
  | 'game-over'
  | 'invalid-argument'
  | 'invalid-link'
  | 'invalid-pgn'
  | 'invalid-rules'
  | 'invalid-men'
  | 'invalid-problem'
  | 'limit-exceeded'
  | 'no-game';

/** The part of a position string that could not be read. */
export type FenFault = 'fields' | 'size' | 'piece' | 'turn' | 'castling' | 'en-passant' | 'counter';

/** Why a move is illegal. */
export type MoveFault = RefusalReason | 'wrong-piece' | 'no-such-move' | 'bad-promotion';

/** Why a link could not be opened. */
export type LinkFault = 'link-version' | 'link-damaged';

/** What is wrong with the shape of a game file. */
export type PgnFault =
  | 'not-text'
  | 'bad-tag'
  | 'unclosed-comment'
  | 'unclosed-variation'
  | 'stray-bracket'
  | 'null-move'
  | 'jocly-save'
  | 'rule-file'
  | 'moves-after-result';

/** What is wrong with a list of men. */
export type MenFault = 'no-side' | 'man' | 'cell-twice' | 'too-long';

/** What is wrong with a problem, other than its position. */
export type ProblemFault =
  | 'stipulation'
  | 'twin'
  | 'twin-cell-empty'
  | 'twin-cell-taken'
  | 'twin-count'
  | 'intended'
  | 'problem-version';

/** What is wrong with a rule file. */
export type RuleFault =
  | 'not-json'
  | 'too-long'
  | 'newer-version'
  | 'unknown-field'
  | 'missing-field'
  | 'wrong-value'
  | 'too-many'
  | 'built-in-id'
  | 'piece-letter'
  | 'undefined-piece'
  | 'too-many-kinds'
  | 'no-moves'
  | 'no-promotions'
  | 'zero-step'
  | 'backward-step'
  | 'double-step'
  | 'castling'
  | 'start'
  | 'start-over';

/** The limit that a game went past. */
export type LimitFault = 'game-length' | 'game-size' | 'comment-size' | 'nesting';

/** What an app needs to word an error in its own language and to mark the board. */
export interface ErrorDetails {
  /** Narrows the code, where it has several causes. */
  readonly reason?:
    | FenFault
    | SetupFault
    | MoveFault
    | LinkFault
    | PgnFault
    | LimitFault
    | 'caption-size'
    | RuleFault
    | MenFault
    | ProblemFault;
  /** In a rule file: the field to blame, such as `pawn.moves[1]`. */
  readonly field?: string;
  /** The text that was refused, shortened if long. */
  readonly input?: string;
  /** The cells to blame, such as a blocker or the checking pieces. */
  readonly cells?: readonly string[];
  readonly from?: string;
  readonly to?: string;
  readonly side?: Side;
  readonly role?: Role;
  /** What a rule file calls the piece in that role, if it is not the standard one. */
  readonly pieceName?: string;
  /** The written moves that would fit. */
  readonly candidates?: readonly string[];
  /** In a file: which game, and which line of the file, both counted from 1. */
  readonly game?: number;
  readonly line?: number;
  /** In a file: the number of the move, which `side` was to make. */
  readonly moveNumber?: number;
  /** In a file that does not settle its rule set: the one under which this error arose. */
  readonly assumedVariant?: VariantId;
  /** For `limit-exceeded`, and for a number in a rule file: the most that is allowed. */
  readonly limit?: number;
  readonly least?: number;
}

/** Bad input. Whatever threw it has changed nothing. */
export class TriagonalError extends Error {
  override readonly name = 'TriagonalError';
  readonly code: ErrorCode;
  readonly details: ErrorDetails;

  constructor(code: ErrorCode, message: string, details: ErrorDetails = {}) {
    super(message);
    this.code = code;
    this.details = details;
  }
}

const EXCERPT_LENGTH = 60;

/** Input made safe to quote in a message: short, and free of control characters. */
export function excerpt(input: unknown): string {
  const text = String(input);
  const short = text.length > EXCERPT_LENGTH ? `${text.slice(0, EXCERPT_LENGTH)}…` : text;
  return short.replace(/\p{Cc}/gu, ' ');
}
