import type { Role, Side } from '../rules/piece.ts';
import type { RefusalReason } from '../rules/refusal.ts';
import type { SetupFault } from '../rules/setup.ts';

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
  | 'invalid-argument';

/** The part of a position string that could not be read. */
export type FenFault = 'fields' | 'size' | 'piece' | 'turn' | 'castling' | 'en-passant' | 'counter';

/** Why a move is illegal. */
export type MoveFault = RefusalReason | 'wrong-piece' | 'no-such-move' | 'bad-promotion';

/** What an app needs to word an error in its own language and to mark the board. */
export interface ErrorDetails {
  /** Narrows `invalid-fen`, `illegal-position` and `illegal-move`. */
  readonly reason?: FenFault | SetupFault | MoveFault;
  /** The text that was refused, shortened if long. */
  readonly input?: string;
  /** The cells to blame, such as a blocker or the checking pieces. */
  readonly cells?: readonly string[];
  readonly from?: string;
  readonly to?: string;
  readonly side?: Side;
  readonly role?: Role;
  /** The written moves that would fit. */
  readonly candidates?: readonly string[];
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
