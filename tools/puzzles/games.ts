import type { Searcher } from '../../src/engine/searcher.ts';
import { parseMove } from '../../src/notation/parse-move.ts';
import { parsePosition } from '../../src/notation/position.ts';
import { writeUci } from '../../src/notation/write-move.ts';
import { type Cell, fileOf, levelOf, rankOf } from '../../src/rules/cell.ts';
import { isInReach } from '../../src/rules/geometry.ts';
import { givesCheck } from '../../src/rules/gives-check.ts';
import { fromOf, type MoveCode, toOf } from '../../src/rules/move.ts';
import { legalMoves } from '../../src/rules/movegen.ts';
import { outcomeOf } from '../../src/rules/outcome.ts';
import { KING, PAWN, roleOf } from '../../src/rules/piece.ts';
import type { Position } from '../../src/rules/position.ts';
import type { Variant } from '../../src/rules/variant.ts';

/** Levels of White and Black. Weak players are quick, and leave their kings open on a full board. */
const PAIRINGS = [
  [3, 1],
  [1, 3],
  [3, 2],
  [2, 3],
  [2, 2],
];

/** The share of turns on which a player thinks only of moves towards the other king. */
const AGGRESSION = 0.8;
const LEAST_ADVANCE = 0.5;

export function pick<Item>(items: readonly Item[], random: () => number): Item {
  return items[Math.floor(random() * items.length)];
}

export function seedFrom(random: () => number): number {
  return Math.floor(random() * 2 ** 31);
}

function distance(a: Cell, b: Cell): number {
  return Math.hypot(fileOf(a) - fileOf(b), rankOf(a) - rankOf(b), levelOf(a) - levelOf(b));
}

/** The moves that bring an officer nearer to the other king, but not next to it and without check. */
function advances(position: Position): string[] {
  const king = position.king(position.turn ^ 1);
  const isAdvance = (move: MoveCode): boolean => {
    const role = roleOf(position.board[fromOf(move)]);
    if (role === PAWN || role === KING || givesCheck(position, move)) return false;
    const gain = distance(fromOf(move), king) - distance(toOf(move), king);
    return gain > LEAST_ADVANCE && !isInReach(KING, king, toOf(move));
  };
  return legalMoves(position)
    .filter(isAdvance)
    .map((move) => writeUci(position.variant, move));
}

/** The positions of one engine game, each with the move that led to it. Leave each as you found it. */
export function* playGame(
  searcher: Searcher,
  variant: Variant,
  random: () => number,
): Generator<[position: Position, lastMove: MoveCode]> {
  const levels = pick(PAIRINGS, random);
  const position = parsePosition(variant);
  const moves: string[] = [];
  // Long enough for an attack, and over before one side has only its king.
  const plies = 16 * variant.size;
  searcher.newGame();
  while (moves.length < plies) {
    const level = levels[position.turn];
    const request = { variant: variant.id, moves: [...moves], level, seed: seedFrom(random) };
    const choice = random() < AGGRESSION ? advances(position) : [];
    const searchMoves = choice.length > 0 ? choice : undefined;
    const played = searcher.search({ ...request, searchMoves }).bestMove as string;
    const move = parseMove(position, played);
    moves.push(played);
    position.make(move);
    if (outcomeOf(position)) return;
    yield [position, move];
  }
}
