import { TriagonalError } from '../notation/error.ts';
import { parseMove } from '../notation/parse-move.ts';
import { parsePosition } from '../notation/position.ts';
import { parseVariant } from '../notation/variant-id.ts';
import type { MoveCode } from '../rules/move.ts';
import { SIDES } from '../rules/piece.ts';
import type { Position } from '../rules/position.ts';
import { CHARACTERS, findCharacter } from './strength/characters.ts';
import { MAX_RATING, MIN_RATING, TOP_LEVEL } from './strength/scale.ts';
import type { GameSoFar, SearchRequest, SearchTerms } from './types.ts';

export const MAX_LINES = 256;

export function checkWholeNumber(
  name: string,
  value: number | undefined,
  least: number,
  most = Infinity,
): void {
  if (value === undefined || (Number.isInteger(value) && value >= least && value <= most)) return;
  const range = most === Infinity ? `of at least ${least}` : `from ${least} to ${most}`;
  throw new TriagonalError('invalid-argument', `${name} must be a whole number ${range}`);
}

function checkTime(name: string, milliseconds: number | undefined): void {
  if (typeof milliseconds === 'number' && !Number.isNaN(milliseconds)) return;
  throw new TriagonalError('invalid-argument', `${name} must be a number of milliseconds`);
}

export function checkLimits({
  depth,
  nodes,
  mate,
  multiPv,
  level,
  rating,
  character,
  moveTimeMs = 0,
  clock,
}: SearchRequest): void {
  checkWholeNumber('depth', depth, 1);
  checkWholeNumber('nodes', nodes, 1);
  checkWholeNumber('mate', mate, 1);
  checkWholeNumber('multiPv', multiPv, 1, MAX_LINES);
  checkWholeNumber('level', level, 1, TOP_LEVEL);
  checkWholeNumber('rating', rating, MIN_RATING, MAX_RATING);
  if (character !== undefined && !findCharacter(character)) {
    const ids = CHARACTERS.map(({ id }) => id).join(', ');
    throw new TriagonalError('invalid-argument', `character must be one of ${ids}`);
  }
  checkWholeNumber('movesToGo', clock?.movesToGo, 1);
  checkTime('moveTimeMs', moveTimeMs);
  for (const side of clock ? SIDES : []) {
    checkTime(`The time left for ${side}`, clock?.remainingMs?.[side]);
    checkTime(`The increment for ${side}`, clock?.incrementMs?.[side] ?? 0);
  }
}

/** Turns requests into positions. As a game goes on, only the moves that are new are read. */
export class RequestReader {
  private last: { fen: string | undefined; moves: string[]; position: Position } | undefined;

  /** The position is valid until the next call, and must be handed back as it was. */
  position({ variant, fen, moves = [] }: GameSoFar): Position {
    const rules = parseVariant(variant);
    if (this.last?.position.variant.key !== rules.key || this.last.fen !== fen)
      this.last = { fen, moves: [], position: parsePosition(rules, fen) };
    const { position, moves: made } = this.last;
    let shared = 0;
    while (shared < made.length && made[shared] === moves[shared]) shared++;
    for (; made.length > shared; made.pop()) position.unmake();
    for (const move of moves.slice(shared)) {
      position.make(parseMove(position, move));
      made.push(move);
    }
    return position;
  }
}

export function candidatesOf(
  position: Position,
  { searchMoves }: SearchTerms,
): MoveCode[] | undefined {
  return searchMoves?.length ? searchMoves.map((move) => parseMove(position, move)) : undefined;
}
