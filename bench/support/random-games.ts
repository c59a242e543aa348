import { Game } from '../../src/game/game.ts';
import { writePgn } from '../../src/game/pgn/write.ts';
import { randomFractions } from '../../src/rules/random.ts';
import type { VariantLike } from '../../src/rules/variant.ts';

export const PLIES_A_GAME = 60;

export function randomPgn(variant: VariantLike, seed: number, plies = PLIES_A_GAME): string {
  const random = randomFractions(seed);
  const game = new Game(variant);
  while (game.current.ply < plies && !game.outcome()) {
    const moves = game.legalMoves();
    game.play(moves[Math.floor(random() * moves.length)]);
    if (random() < 0.05) game.current.comments.push('A remark of the usual length.');
  }
  return writePgn(game);
}
