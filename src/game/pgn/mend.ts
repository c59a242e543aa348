import { TriagonalError } from '../../notation/error.ts';
import { isWrittenMove } from '../../notation/move-syntax.ts';
import type { WrittenMove } from '../../notation/pgn/movetext.ts';
import { splitMovePair } from '../../notation/pgn/words.ts';
import type { Game } from '../game.ts';

/** Another way to read a text that is not legal as it stands. */
export interface Mending {
  readonly kind: 'moves-split' | 'moves-joined' | 'novelty-after' | 'novelty-before';
  readonly moves: readonly string[];
}

/** The novelty mark is also the knight's letter, so only the position tells them apart. */
const NOVELTY_AFTER = /(?<=[^=/(\s])\s*(?:N|\(N\))(?=[\s!?]*$)/;
const NOVELTY_BEFORE = /^N /;

function* candidates(
  game: Game,
  move: WrittenMove,
  next: WrittenMove | undefined,
): Generator<Mending> {
  const { text, number } = move;
  const pair = game.turn() === 'white' && splitMovePair(text);
  if (pair) yield { kind: 'moves-split', moves: pair };
  if (NOVELTY_AFTER.test(text))
    yield { kind: 'novelty-after', moves: [text.replace(NOVELTY_AFTER, '')] };
  if (NOVELTY_BEFORE.test(text) && number === undefined && game.current.move)
    yield { kind: 'novelty-before', moves: [text.replace(NOVELTY_BEFORE, '')] };
  const mayBeOrigin = move.variations.length === 0 && isWrittenMove(game.rules, text);
  if (mayBeOrigin && next && next.number === undefined)
    yield { kind: 'moves-joined', moves: [`${text} ${next.text}`] };
}

function isLegal(game: Game, moves: readonly string[]): boolean {
  try {
    moves.reduce((snapshot, move) => snapshot.after(move), game.snapshot());
    return true;
  } catch (error) {
    if (error instanceof TriagonalError) return false;
    throw error;
  }
}

/** The first other reading of `move` that is legal where the game stands. */
export function findMending(
  game: Game,
  move: WrittenMove,
  next?: WrittenMove,
): Mending | undefined {
  for (const mending of candidates(game, move, next))
    if (isLegal(game, mending.moves)) return mending;
  return undefined;
}

/** Whether "N Cc3", which is a knight's move, is also the mark of a novelty and a pawn's move. */
export function mayMarkNovelty(game: Game, move: WrittenMove): boolean {
  return NOVELTY_BEFORE.test(move.text) && findMending(game, move)?.kind === 'novelty-before';
}
