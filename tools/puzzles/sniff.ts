// Finds likely puzzles without a search, about a hundred times faster than one. It proves nothing.
import { exchangeReaches, materialGain } from '../../src/engine/search/exchange.ts';
import { attacks, isAttacked } from '../../src/rules/attacks.ts';
import type { Cell } from '../../src/rules/cell.ts';
import { givesCheck } from '../../src/rules/gives-check.ts';
import {
  fromOf,
  MAX_MOVES,
  type MoveCode,
  NO_MOVE,
  promotionOf,
  toOf,
} from '../../src/rules/move.ts';
import { generateMoves, legalMoves, NOISY } from '../../src/rules/movegen.ts';
import { EMPTY, PAWN, QUEEN, roleOf } from '../../src/rules/piece.ts';
import { listStart, officerList } from '../../src/rules/placement.ts';
import type { Position } from '../../src/rules/position.ts';
import { isNearPromotion } from './starts.ts';

/** In the evaluation's units: about the least gain that makes one move clearly best. */
export const AN_OFFICER = 340;

const noisy = new Int32Array(MAX_MOVES);

/** A capture or promotion that nets at least `least` for the side to move. */
export function profitableMove(position: Position, values: Int16Array, least: number): MoveCode {
  const end = generateMoves(position, noisy, 0, NOISY);
  for (let index = 0; index < end; index++) {
    const move = noisy[index];
    if (materialGain(position, move, values) < least) continue;
    if (exchangeReaches(position, move, least, values)) return move;
  }
  return NO_MOVE;
}

/** What the side that has just moved would profit by, if it could move again. */
export function threatOf(position: Position, values: Int16Array, least: number): MoveCode {
  position.pass();
  const threat = profitableMove(position, values, least);
  position.unpass();
  return threat;
}

/** The replies, up to `most`, after which the side that has just won `won` has no profit in all. */
export function parriesOf(
  position: Position,
  values: Int16Array,
  won: number,
  most: number,
): MoveCode[] {
  const inCheck = position.inCheck();
  const parries: MoveCode[] = [];
  for (const reply of legalMoves(position)) {
    const owed = AN_OFFICER - won + materialGain(position, reply, values);
    // A check from a piece that is in no danger itself only puts things off.
    const isStalling =
      !inCheck &&
      owed <= AN_OFFICER &&
      givesCheck(position, reply) &&
      !isAttacked(position, fromOf(reply), position.turn ^ 1);
    if (owed <= 0 || isStalling) continue;
    position.make(reply);
    const holds = profitableMove(position, values, owed) === NO_MOVE;
    position.unmake();
    if (holds && parries.push(reply) === most) break;
  }
  return parries;
}

function officersOf({ lists, listEnds }: Position, side: number): Cell[] {
  return [...lists.subarray(listStart(officerList(side)), listEnds[officerList(side)])];
}

/** Whether the moved piece lines up with two enemy pieces, seeing through the nearer. */
function aimsAtTwo(position: Position, move: MoveCode, targets: readonly Cell[]): boolean {
  const { board } = position;
  const [from, to] = [fromOf(move), toOf(move)];
  const [mover, victim] = [board[from], board[to]];
  board[from] = EMPTY;
  board[to] = mover;
  let aims = false;
  const first = targets.find((cell) => cell !== to && attacks(position, to, cell));
  if (first !== undefined) {
    const screen = board[first];
    board[first] = EMPTY;
    aims = targets.some((cell) => cell !== first && cell !== to && attacks(position, to, cell));
    board[first] = screen;
  }
  board[from] = mover;
  board[to] = victim;
  return aims;
}

/** Checks, captures of officers, double attacks, and pawn moves that come close to promoting. */
export function forcingMoves(position: Position, values: Int16Array): MoveCode[] {
  const { board, turn } = position;
  const targets = [position.king(turn ^ 1), ...officersOf(position, turn ^ 1)];
  return legalMoves(position).filter((move) => {
    if (promotionOf(move) !== 0) return promotionOf(move) === QUEEN;
    if (roleOf(board[toOf(move)]) > PAWN || givesCheck(position, move)) return true;
    const runs =
      roleOf(board[fromOf(move)]) === PAWN && isNearPromotion(position, toOf(move), turn, 1);
    return (
      (runs || aimsAtTwo(position, move, targets)) && exchangeReaches(position, move, 0, values)
    );
  });
}
