import type { GameSoFar, Score, SearchLimits } from '../engine/types.ts';
import type { VariantLike } from '../rules/variant.ts';

export interface Reply {
  readonly move: string;
  readonly score: Score | undefined;
}

/** One side of a match. A failure of its own is thrown as a `Forfeit`. */
export interface Player {
  readonly name: string;
  newGame(variant: VariantLike): Promise<void>;
  /** `allowedMs` is the time that the limits give it, if they are times. */
  chooseMove(game: GameSoFar, limits: SearchLimits, allowedMs: number | undefined): Promise<Reply>;
  close(): void;
}

export class Forfeit extends Error {
  override readonly name = 'Forfeit';
}
