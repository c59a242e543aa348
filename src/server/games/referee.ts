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
import type { Variant } from '../../rules/variant.ts';

/** A position takes 25 kB, and replaying a game on it only microseconds. So games share them. */
const sharedPositions = new WeakMap<Variant, Position>();

function positionFor({ variant: rules, fen }: GameRecord['challenge']): Position {
  const variant = resolveVariant(rules);
  if (fen !== undefined) return parsePosition(variant, fen);
  const position = sharedPositions.get(variant) ?? parsePosition(variant);
  sharedPositions.set(variant, position);
  return position;
}

function legalMove(position: Position, text: string): MoveCode {
  try {
    return parseMove(position, text);
  } catch (error) {
    throw error instanceof TriagonalError ? new Refusal('illegal-move', error.message) : error;
  }
}

/** Applies the rules of chess to one live game. */
export class Referee {
  readonly #position: Position;
  readonly #moves: MoveCode[] = [];
  /** The move last found legal in this position. */
  #judged: { readonly uci: string; readonly move: MoveCode } | undefined;

  constructor({ challenge, moves }: GameRecord) {
    this.#position = positionFor(challenge);
    const position = this.#setUp();
    for (const { uci } of moves) {
      const move = parseMove(position, uci);
      this.#moves.push(move);
      position.make(move);
    }
  }

  follow(event: GameEvent): void {
    const judged = this.#judged;
    this.#judged = undefined;
    if (event.type === 'moved')
      this.#moves.push(
        judged?.uci === event.uci ? judged.move : parseMove(this.#setUp(), event.uci),
      );
    if (event.type === 'took-back') this.#moves.length -= event.plies;
  }

  /** A legal move in coordinate form, and the result it would cause. The game stays as it is. */
  judge(text: string): { uci: string; result: Result | undefined } {
    const position = this.#setUp();
    const move = legalMove(position, text);
    position.make(move);
    this.#judged = { uci: writeUci(position.variant, move), move };
    return { uci: this.#judged.uci, result: outcomeOf(position) };
  }

  /** Who wins if `side` runs out of time or leaves: nobody, if the opponent cannot mate. */
  winnerAgainst(side: Side): Side | undefined {
    return timeoutOutcome(this.#setUp(), side).winner;
  }

  /** This game's position, until any referee is next asked something. */
  #setUp(): Position {
    const position = this.#position;
    while (position.ply > 0) position.unmake();
    for (const move of this.#moves) position.make(move);
    return position;
  }
}
