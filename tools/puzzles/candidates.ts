import { exchangeReaches, materialGain } from '../../src/engine/search/exchange.ts';
import { type MoveCode, NO_MOVE, promotionOf } from '../../src/rules/move.ts';
import { legalMoves } from '../../src/rules/movegen.ts';
import { PAWN, roleOf } from '../../src/rules/piece.ts';
import type { Position } from '../../src/rules/position.ts';
import { hasMateInOne } from '../../src/solver/mate-in-one.ts';
import { shuffled } from './chance.ts';
import { WORTH_WINNING } from './goal.ts';
import type { Kind } from './quotas.ts';
import { AN_OFFICER, forcingMoves, parriesOf, profitableMove, threatOf } from './sniff.ts';

/** The position, as it stands while this is looked at, may be a puzzle of this kind. */
export interface Candidate {
  readonly kind: Kind;
  /** The likely first move, if there is a guess. */
  readonly key?: MoveCode;
  readonly lastMove: MoveCode;
  readonly wasCapture: boolean;
}

type Guess = Pick<Candidate, 'kind' | 'key'> & Partial<Candidate>;

const SIDE_LINES = 48;
/** With more parries than this, none is likely to be the only good one. */
const MOST_PARRIES = 2;

function* after(
  position: Position,
  lastMove: MoveCode,
  look: () => Iterable<Guess>,
): Generator<Candidate> {
  const wasCapture = roleOf(position.board[position.victimCell(lastMove)]) >= PAWN;
  position.make(lastMove);
  for (const found of look()) yield { lastMove, wasCapture, ...found };
  position.unmake();
}

function threatensMate(position: Position): boolean {
  position.pass();
  const threatens = hasMateInOne(position);
  position.unpass();
  return threatens;
}

/** A forcing move that has no parry is a combination; one that has few leaves the other side a puzzle. */
function* amongForcingMoves(position: Position, values: Int16Array): Generator<Guess> {
  const winners: Guess[] = [];
  for (const key of forcingMoves(position, values)) {
    const won = materialGain(position, key, values);
    position.make(key);
    const inCheck = position.inCheck();
    const threat = inCheck ? NO_MOVE : threatOf(position, values, AN_OFFICER);
    const isIdle = !inCheck && threat === NO_MOVE;
    const parries = isIdle ? undefined : parriesOf(position, values, won, MOST_PARRIES + 1);
    position.unmake();
    if (!parries || parries.length > MOST_PARRIES) continue;
    const isRace = promotionOf(threat) !== 0;
    if (parries.length === 0) winners.push({ kind: isRace ? 'breakthrough' : 'combination', key });
    else if (won < AN_OFFICER && exchangeReaches(position, key, 0, values)) {
      const kind = inCheck ? 'evasion' : isRace ? 'stop' : 'save';
      if (parries.length === 1 || isRace)
        yield* after(position, key, () => [{ kind, key: parries[0] }]);
    }
  }
  if (winners.length === 1) yield winners[0];
}

/** Where much hangs, several moves win and searches are dear. So all else must be calm. */
function* inPosition(position: Position, values: Int16Array): Generator<Guess> {
  if (position.inCheck() || threatOf(position, values, WORTH_WINNING) !== NO_MOVE) return;
  const key = profitableMove(position, values, WORTH_WINNING);
  if (hasMateInOne(position)) yield { kind: 'mate' };
  else if (key !== NO_MOVE) {
    if (exchangeReaches(position, key, AN_OFFICER, values))
      yield { kind: promotionOf(key) ? 'promotion' : 'capture', key };
  } else if (threatensMate(position)) yield { kind: 'defend' };
  else yield* amongForcingMoves(position, values);
}

/** Likely puzzles after each move that does not simply give the moved piece away. */
export function* candidatesNear(
  position: Position,
  values: Int16Array,
  random: () => number,
): Generator<Candidate> {
  if (profitableMove(position, values, WORTH_WINNING) !== NO_MOVE) return;
  const moves = shuffled(legalMoves(position), random)
    .filter((move) => exchangeReaches(position, move, 0, values))
    .slice(0, SIDE_LINES);
  for (const move of moves) yield* after(position, move, () => inPosition(position, values));
}
