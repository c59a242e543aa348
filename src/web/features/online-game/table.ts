import type { LeaveInGame } from '../../../protocol/club/leave.ts';
import type { Action, Presence } from '../../../protocol/messages.ts';
import type { GameRecord } from '../../../protocol/record.ts';
import type { Side } from '../../../rules/piece.ts';

/** What the parts of the game screen share. */
export interface Table {
  readonly id: string;
  readonly record: GameRecord;
  /** The user's side; none for a spectator, or before anyone has joined. */
  readonly side: Side | undefined;
  /** Unknown while the user's own connection is down. */
  readonly presence: Presence | undefined;
  readonly leave: LeaveInGame;
  /** Tells the user if it fails. */
  readonly act: (action: Action) => void;
}
