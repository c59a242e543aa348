import { TriagonalError } from '../../notation/error.ts';
import { parseMove } from '../../notation/parse-move.ts';
import { parsePosition } from '../../notation/position.ts';
import { resolveVariant } from '../../notation/rule-file/define.ts';
import { writeUci } from '../../notation/write-move.ts';
import type { GameEvent, Result } from '../../protocol/events.ts';
import type { GameRecord } from '../../protocol/record.ts';
import { Refusal } from '../../protocol/refusal.ts';
import type { MoveCode } from '../../rules/move.ts';
import { outcomeOf, timeoutOutcome } from '../../rules/outcome.ts';
import type { Side } from '../../rules/piece.ts';
import type { Position } from '../../rules/position.ts';

/** The board of one live game. A bare `Position` takes far less memory than a `Game` and its tree. */
export class Referee {
  readonly #position: Position;
  /** The move last found legal in this position. */
  #judged: { readonly uci: string; readonly move: MoveCode } | undefined;

  constructor({ challenge, moves }: GameRecord) {
    this.#position = parsePosition(resolveVariant(challenge.variant), challenge.fen);
    for (const { uci } of moves) this.#position.make(parseMove(this.#position, uci));
  }

  follow(event: GameEvent): void {
    const judged = this.#judged;
    this.#judged = undefined;
    if (event.type === 'moved')
      this.#position.make(
        judged?.uci === event.uci ? judged.move : parseMove(this.#position, event.uci),
      );
    if (event.type === 'took-back')
      for (let ply = 0; ply < event.plies; ply++) this.#position.unmake();
  }

  /** A legal move in coordinate form, and the result it would cause. The board stays as it is. */
  judge(text: string): { uci: string; result: Result | undefined } {
    const position = this.#position;
    const move = this.#legalMove(text);
    position.make(move);
    const result = outcomeOf(position);
    position.unmake();
    this.#judged = { uci: writeUci(position.variant, move), move };
    return { uci: this.#judged.uci, result };
  }

  /** Who wins if `side` runs out of time or leaves: nobody, if the opponent has only a king. */
  winnerAgainst(side: Side): Side | undefined {
    return timeoutOutcome(this.#position, side).winner;
  }

  #legalMove(text: string): MoveCode {
    try {
      return parseMove(this.#position, text);
    } catch (error) {
      throw error instanceof TriagonalError ? new Refusal('illegal-move', error.message) : error;
    }
  }
}
