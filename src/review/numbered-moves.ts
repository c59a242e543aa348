import { Game } from '../game/game.ts';
import type { Move } from '../game/move.ts';
import type { VariantLike } from '../rules/variant.ts';

export interface NumberedMove {
  readonly move: Move;
  /** `12.` for White, `12...` where Black begins the line, and otherwise empty. */
  readonly prefix: string;
}

/** An engine's line from a position, ready to be written. */
export function numberMoves(
  variant: VariantLike,
  fen: string,
  line: readonly string[],
): NumberedMove[] {
  const game = new Game(variant, { fen });
  return line.map((text, index) => {
    const number = game.moveNumber();
    const move = game.play(text);
    if (move.side === 'white') return { move, prefix: `${number}.` };
    return { move, prefix: index === 0 ? `${number}...` : '' };
  });
}
