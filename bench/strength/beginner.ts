import { roleValues, weightsOf } from '../../src/engine/eval/weights.ts';
import { allocateHash } from '../../src/engine/search/hash-table.ts';
import { Searcher } from '../../src/engine/searcher.ts';
import type { Strength } from '../../src/engine/types.ts';
import { parseMove } from '../../src/notation/parse-move.ts';
import { parsePosition } from '../../src/notation/position.ts';
import { writeUci } from '../../src/notation/write-move.ts';
import { isAttacked } from '../../src/rules/attacks.ts';
import { fromOf, type MoveCode, promotionOf, toOf } from '../../src/rules/move.ts';
import { legalMoves } from '../../src/rules/movegen.ts';
import { outcomeOf } from '../../src/rules/outcome.ts';
import { KING, makePiece, PAWN, QUEEN, roleOf, SIDES } from '../../src/rules/piece.ts';
import type { Position } from '../../src/rules/position.ts';
import { randomFractions } from '../../src/rules/random.ts';
import type { Variant } from '../../src/rules/variant.ts';

const SEES_MATE = 0.5;
const SEES_COVER = 0.75;
const EARLY_MOVES = 15;
const LAST_MOVE = 40;

/**
 * Takes what is offered, mostly notices that a target is covered, sees a mate in one half the time
 * and sees no threats. With nothing to take it moves at random.
 */
function beginnersMove(position: Position, values: Int16Array, random: () => number): MoveCode {
  const seesMate = random() < SEES_MATE;
  const worths = legalMoves(position).map((move) => {
    const prize = values[roleOf(position.board[toOf(move)])] + values[promotionOf(move)];
    const stake = values[roleOf(position.board[fromOf(move)])];
    position.make(move);
    const mates = position.inCheck() && outcomeOf(position)?.reason === 'checkmate';
    const isCovered = isAttacked(position, toOf(move), position.turn);
    position.unmake();
    const loss = prize > 0 && isCovered && random() < SEES_COVER ? stake : 0;
    return { move, worth: mates && seesMate ? Infinity : prize - loss + random() };
  });
  return worths.reduce((best, next) => (next.worth > best.worth ? next : best)).move;
}

function leadOf({ counts }: Position, side: number, values: Int16Array): number {
  let lead = 0;
  for (let role = PAWN; role < KING; role++)
    lead += values[role] * (counts[makePiece(side, role)] - counts[makePiece(side ^ 1, role)]);
  return lead;
}

export interface BeginnersRecord {
  /** Games in which it was mated within 15 moves, and within 40. */
  matedEarly: number;
  mated: number;
  /** Games that it had won by move 40, or in which it then led by a queen's worth. */
  ahead: number;
}

/** The model beginner's games against an opponent, with each side in turn. */
export function playBeginner(variant: Variant, strength: Strength, games: number): BeginnersRecord {
  const values = roleValues(weightsOf(variant));
  const searcher = new Searcher({ hash: allocateHash(1, false) });
  const record = { matedEarly: 0, mated: 0, ahead: 0 };
  for (let seed = 0; seed < games; seed++) {
    const side = seed % 2;
    const random = randomFractions(seed);
    const position = parsePosition(variant);
    const moves: string[] = [];
    searcher.newGame();
    while (moves.length < 2 * LAST_MOVE && !outcomeOf(position)) {
      const move =
        position.turn === side
          ? beginnersMove(position, values, random)
          : parseMove(
              position,
              `${searcher.search({ variant, moves, seed, ...strength }).bestMove}`,
            );
      moves.push(writeUci(variant, move));
      position.make(move);
    }
    const outcome = outcomeOf(position);
    if (outcome?.winner === SIDES[side ^ 1]) {
      record.mated++;
      if (moves.length <= 2 * EARLY_MOVES) record.matedEarly++;
    } else if (outcome ? outcome.winner : leadOf(position, side, values) >= values[QUEEN])
      record.ahead++;
  }
  return record;
}
